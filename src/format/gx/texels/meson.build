format_sources += files(
  'cluster.c',
  'cmpr.c',
  'decode.c',
  'encode.c',
  'palette.c',
  'smash.c',
  'texture.c',
  'tpl.c',
)
