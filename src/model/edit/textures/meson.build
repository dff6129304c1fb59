model_sources += files(
  'encoder.c',
  'follow-frames.c',
  'follow-palette.c',
  'follow-samplers.c',
  'follow-source.c',
  'follow.c',
  'options.c',
  'run.c',
)
edit_sources += files(
  'add-image.c',
  'add-texture.c',
  'replace-image.c',
  'replace-texture.c',
  'convert.c',
  'set-layer.c',
)
subdir('bulk')
