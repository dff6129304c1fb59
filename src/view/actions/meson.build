view_sources += files(
  'edit.c',
  'export-picture.c',
  'help.c',
  'navigate.c',
  'perform.c',
  'substitute-dialog.c',
)
subdir('file')
