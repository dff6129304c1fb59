format_sources += files(
  'array.c',
  'draws.c',
  'layers.c',
  'links.c',
  'material.c',
  'object.c',
  'shader.c',
)
subdir('edit')
subdir('geometry')
subdir('skeleton')
