format_base_lib = static_library(
  'brres-format-base',
  files('error.c', 'name.c', 'progress.c'),
  c_args: strict_warnings,
  dependencies: glib,
  include_directories: src_include,
)
format_base = declare_dependency(
  link_with: format_base_lib,
  dependencies: glib,
  include_directories: src_include,
)

subdir('compress')
