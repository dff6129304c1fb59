view_sources += files(
  'bulk.c',
  'image-chooser.c',
  'import-dialog.c',
  'layer-dialog.c',
  'palette-dialog.c',
  'replace.c',
  'unused-dialog.c',
)
