model_sources += files(
  'binder.c',
  'choose.c',
  'highlight.c',
  'looks.c',
  'pose.c',
  'preview.c',
  'reach.c',
)
