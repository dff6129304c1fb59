view_sources += files(
  'actions.c',
  'bulk.c',
  'image-chooser.c',
  'import-dialog.c',
  'layer-dialog.c',
  'layers-panel.c',
  'links.c',
  'palette-dialog.c',
  'replace.c',
  'smash-dialog.c',
  'unused-dialog.c',
)
