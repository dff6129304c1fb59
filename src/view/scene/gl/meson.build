view_sources += files(
  'export.c',
  'material.c',
  'outline.c',
  'probe.c',
  'program.c',
  'renderer.c',
  'upload.c',
)
