view_sources += files(
  'canvas-folding.c',
  'canvas-input.c',
  'canvas-layout.c',
  'canvas-viewport.c',
  'canvas.c',
  'name-editor.c',
  'narration.c',
  'table.c',
)
