view_sources += files(
  'diff-window.c',
  'extract.c',
  'new.c',
  'open.c',
  'recent.c',
  'reload.c',
  'save.c',
)
