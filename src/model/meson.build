model_sources = []
subdir('command')
subdir('document')
subdir('edit')
subdir('games')
subdir('inspect')
subdir('preview')
subdir('references')
subdir('teach')
subdir('textures')

model_deps = [format, gobject]
model_lib = static_library('brres-model', model_sources, dependencies: model_deps)
model = declare_dependency(link_with: model_lib, dependencies: model_deps)
