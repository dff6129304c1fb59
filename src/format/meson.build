format_base_lib = static_library(
  'brres-format-base',
  files('bulk.c', 'error.c', 'name.c', 'parallel.c', 'progress.c'),
  dependencies: glib,
  include_directories: src_include,
)
format_base = declare_dependency(
  link_with: format_base_lib,
  dependencies: glib,
  include_directories: src_include,
)

subdir('compress')

format_sources = files(
  'archive/create.c',
  'archive/pool.c',
  'archive/read.c',
  'archive/scan.c',
  'archive/write.c',
  'check/check.c',
  'check/materials.c',
  'check/model-bones.c',
  'check/model-byte-code.c',
  'check/model-objects.c',
  'check/model.c',
  'check/subfile.c',
  'check/tree.c',
  'container/arc.c',
  'container/u8.c',
  'foreign.c',
  'group.c',
  'gx.c',
  'lines.c',
  'name-list.c',
  'part.c',
  'problem.c',
  'reader.c',
  'subfile/byte-code.c',
  'subfile/cost.c',
  'subfile/layers.c',
  'subfile/layout.c',
  'subfile/links.c',
  'subfile/record.c',
  'subfile/splice.c',
  'subfile/walk-animation.c',
  'subfile/walk-model.c',
  'subfile/walk.c',
  'writer.c',
)
format_deps = [engine, compress]
subdir('pixels')
subdir('skeleton')
subdir('geometry')

format_lib = static_library(
  'brres-format',
  format_sources,
  dependencies: format_deps,
)
format = declare_dependency(link_with: format_lib, dependencies: format_deps)
