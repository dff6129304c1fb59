base_sources = files(
  'error.c',
  'lines.c',
  'matrix.c',
  'name.c',
  'numbers.c',
  'parallel.c',
  'progress.c',
  'words.c',
)
subdir('system')

gmodule = dependency('gmodule-no-export-2.0', include_type: 'system')
base_deps = [glib, gmodule, libm, declare_dependency(include_directories: src_include)]
base_lib = static_library('brres-base', base_sources, dependencies: base_deps)
base = declare_dependency(link_with: base_lib, dependencies: base_deps)
