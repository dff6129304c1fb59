model_sources += files(
  'follow-palette.c',
  'follow-samplers.c',
  'follow.c',
  'image.c',
  'import.c',
  'set-layer.c',
  'subfile.c',
  'tidy.c',
)
