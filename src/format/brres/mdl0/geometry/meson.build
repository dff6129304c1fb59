format_sources += files(
  'geometry.c',
  'material.c',
  'mesh.c',
  'object.c',
  'skin.c',
  'uv-transform.c',
)
