view_sources += files(
  'export.c',
  'material.c',
  'outline.c',
  'program.c',
  'renderer.c',
  'upload.c',
)
