engine_lib = static_library(
  'brres-engine',
  files('build.c', 'diagnose.c', 'explain.c', 'lookup.c', 'shape.c'),
  c_args: strict_warnings,
)
engine = declare_dependency(link_with: engine_lib, include_directories: src_include)
