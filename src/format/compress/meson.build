compress_lib = static_library(
  'brres-compress',
  files(),
  c_args: strict_warnings,
  dependencies: format_base,
)
compress = declare_dependency(link_with: compress_lib, dependencies: format_base)
