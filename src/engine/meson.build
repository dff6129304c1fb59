engine_lib = static_library(
  'brres-engine',
  files('build.c', 'diagnose.c', 'explain.c', 'insert.c', 'lookup.c', 'shape.c', 'tally.c'),
)
engine = declare_dependency(link_with: engine_lib, include_directories: src_include)
