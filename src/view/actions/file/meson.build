view_sources += files(
  'companions.c', 'diff-window.c',
  'drop.c',
  'extract.c',
  'new.c',
  'open.c',
  'recent.c',
  'reload.c',
  'save.c',
)
