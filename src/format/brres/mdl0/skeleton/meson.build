format_sources += files(
  'matrix-table.c',
  'node-tree.c',
  'reshape.c',
  'skeleton.c',
  'transform.c',
  'uses.c',
  'write.c',
)
