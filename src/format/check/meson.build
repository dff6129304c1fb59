format_sources += files(
  'cause.c',
  'check.c',
  'materials.c',
  'model-bones.c',
  'model-byte-code.c',
  'model-objects.c',
  'model.c',
  'scene.c',
  'subfile.c',
  'tree.c',
)
