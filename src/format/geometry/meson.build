format_sources += files(
  'curve.c',
  'geometry.c',
  'gpu.c',
  'material.c',
  'mesh.c',
  'object.c',
  'primitive.c',
  'skin.c',
  'track.c',
  'uv-transform.c',
)
