view_sources += files(
  'bulk.c',
  'gallery.c',
  'images.c',
  'import-dialog.c',
  'layers.c',
  'picture.c',
  'surface.c',
  'swapping.c',
  'textures.c',
  'thumbnails.c',
  'viewer.c',
)
view_sources += texture_resources
