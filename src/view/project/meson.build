view_sources += files(
  'actions.c',
  'indexer.c',
  'load.c',
  'other-users.c',
  'overview.c',
  'repair.c',
  'size-dialog.c',
)
