view_sources += files(
  'bulk.c',
  'image-chooser.c',
  'images.c',
  'import-dialog.c',
  'layer-dialog.c',
  'replace.c',
)
