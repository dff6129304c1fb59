base_sources = files(
  'bulk.c',
  'error.c',
  'lines.c',
  'matrix.c',
  'name.c',
  'parallel.c',
  'progress.c',
)
subdir('system')

base_deps = [glib, libm, declare_dependency(include_directories: src_include)]
base_lib = static_library('brres-base', base_sources, dependencies: base_deps)
base = declare_dependency(link_with: base_lib, dependencies: base_deps)
