model_sources += files(
  'encoder.c',
  'follow-palette.c',
  'follow-samplers.c',
  'follow-source.c',
  'follow.c',
  'options.c',
)
edit_sources += files(
  'add-image.c',
  'add-texture.c',
  'replace-image.c',
  'replace-texture.c',
  'convert.c',
  'import.c',
  'set-layer.c',
  'merge-textures.c',
  'prune-textures.c',
)
