view_sources += files(
  'bulk.c',
  'gallery.c',
  'image-chooser.c',
  'images.c',
  'import-dialog.c',
  'layer-dialog.c',
  'layers.c',
  'picture.c',
  'selection.c',
  'surface.c',
  'swapping.c',
  'textures.c',
  'thumbnails.c',
  'viewer.c',
)
view_sources += texture_resources
