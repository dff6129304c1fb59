model_sources += files('user-items.c')
edit_sources += files(
  'add-user-data.c',
  'add-user-item.c',
  'copy-user-item.c',
  'duplicate-user-item.c',
  'remove-user-item.c',
)
