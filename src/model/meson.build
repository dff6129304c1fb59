model_sources = files(
  'bindings.c',
  'command.c',
  'companion.c',
  'disk.c',
  'document.c',
  'edit-add.c',
  'edit-remove.c',
  'edit-rename.c',
  'edit-repair.c',
  'edit-rules.c',
  'edit-substitute.c',
  'extract-names.c',
  'extract.c',
  'ownership.c',
  'path-holder.c',
  'path.c',
  'plan.c',
  'renaming.c',
  'repair-names.c',
  'replacement.c',
  'save.c',
  'script.c',
  'search.c',
  'snapshot.c',
  'walkthrough.c',
  'words.c',
  'workspace.c',
)
model_deps = [format, gobject]
subdir('bones')
subdir('textures')
subdir('preview')

model_lib = static_library(
  'brres-model',
  model_sources,
  dependencies: model_deps,
)
model = declare_dependency(link_with: model_lib, dependencies: model_deps)
