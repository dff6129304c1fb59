view_sources += files(
  'canvas-input.c',
  'canvas-viewport.c',
  'canvas.c',
  'name-editor.c',
  'narration.c',
  'table.c',
)
