view_sources += files(
  'animations.c',
  'dialogs.c',
  'graph-input.c',
  'graph-paint.c',
  'graph.c',
  'timeline.c',
)
