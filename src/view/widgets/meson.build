view_sources += files(
  'accessibility.c',
  'actions.c',
  'context-menu.c',
  'file-watch.c',
  'key-strip.c',
  'notices.c',
  'panes.c',
  'row-model.c',
  'target-list.c',
  'theme.c',
)
subdir('dialogs')
