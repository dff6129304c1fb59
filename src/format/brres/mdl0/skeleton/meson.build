format_sources += files(
  'hand-over.c',
  'matrix-table.c',
  'mix.c',
  'node-tree.c',
  'rebind.c',
  'reshape.c',
  'skeleton.c',
  'transform.c',
  'uses.c',
  'write.c',
)
