format_sources += files(
  'check.c',
  'materials.c',
  'model-bones.c',
  'model-byte-code.c',
  'model-objects.c',
  'model.c',
  'subfile.c',
  'tree.c',
)
