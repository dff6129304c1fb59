format_sources += files(
  'bone-block.c',
  'matrix-table.c',
  'matrix.c',
  'node-tree.c',
  'reshape.c',
  'skeleton.c',
  'transform.c',
  'uses.c',
  'write.c',
)
format_deps += libm
