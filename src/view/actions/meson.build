view_sources += files(
  'clipboard.c',
  'command-list.c',
  'commands.c',
  'edit.c',
  'export-picture.c',
  'forms.c',
  'help.c',
  'navigate.c',
  'perform.c',
  'substitute-dialog.c',
)
subdir('file')
