format_sources += files(
  'collada-text.c',
  'collada.c',
  'describe-materials.c',
  'describe-objects.c',
  'describe.c',
  'gltf-buffer.c',
  'gltf.c',
  'weld.c',
)
