view_sources += files(
  'gallery.c',
  'layers.c',
  'picture.c',
  'selection.c',
  'surface.c',
  'textures.c',
  'thumbnails.c',
  'viewer.c',
)
subdir('edit')
