model_sources += files(
  'add.c',
  'arrange.c',
  'command.c',
  'draft.c',
  'numbers.c',
  'remove.c',
  'settings.c',
)
