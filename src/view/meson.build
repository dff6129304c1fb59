view_sources = files(
  'actions.c',
  'analysis.c',
  'application.c',
  'bytes-page.c',
  'canvas.c',
  'coach-bar.c',
  'context-menu.c',
  'dialogs.c',
  'diff-window.c',
  'editing.c',
  'hex-view.c',
  'inspector.c',
  'job.c',
  'key-strip.c',
  'labels.c',
  'lessons.c',
  'marks.c',
  'name-editor.c',
  'node-fields.c',
  'notices.c',
  'opening.c',
  'outline.c',
  'perform.c',
  'picturing.c',
  'practising.c',
  'problem-list.c',
  'recent.c',
  'row-model.c',
  'saving.c',
  'sidebar.c',
  'start-page.c',
  'stepper.c',
  'substitute-dialog.c',
  'table.c',
  'target-list.c',
  'theme.c',
  'view.c',
  'watching.c',
  'why-panel.c',
  'window.c',
)
view_deps = [draw, teach, gtk, libm]
subdir('bones')
subdir('textures')
subdir('preview')

view_lib = static_library(
  'brres-view',
  view_sources,
  resources,
  dependencies: view_deps,
)
# Nothing refers to the resources, which register themselves.
view = declare_dependency(link_whole: view_lib, dependencies: view_deps)

brres_viewer = executable(
  'brres-viewer',
  'main.c',
  dependencies: view,
  install: true,
)
