format_sources += files(
  'bone-block.c',
  'matrix-table.c',
  'node-tree.c',
  'reshape.c',
  'skeleton.c',
  'transform.c',
  'uses.c',
  'write.c',
)
