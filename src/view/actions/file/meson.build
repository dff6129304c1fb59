view_sources += files(
  'diff-window.c',
  'drop.c',
  'extract.c',
  'new.c',
  'open.c',
  'recent.c',
  'reload.c',
  'save.c',
)
