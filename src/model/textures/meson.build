model_sources += files(
  'command.c',
  'edit-image.c',
  'edit-uses.c',
  'export.c',
  'follow.c',
  'import.c',
  'look.c',
  'png-names.c',
)
