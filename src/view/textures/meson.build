view_sources += files(
  'gallery.c',
  'picture.c',
  'surface.c',
  'textures.c',
  'thumbnails.c',
  'viewer.c',
)
subdir('edit')
