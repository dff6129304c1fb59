model_sources += files(
  'export.c',
  'finder.c',
  'image-file.c',
  'items.c',
  'pixbuf.c',
  'png-names.c',
  'siblings.c',
  'smashing.c',
  'trial.c',
  'unused.c',
  'uses.c',
)
