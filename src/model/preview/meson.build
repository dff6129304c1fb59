model_sources += files(
  'binder.c',
  'choose.c',
  'highlight.c',
  'materials.c',
  'mipmaps.c',
  'pose.c',
  'preview.c',
  'reach.c',
)
