draw_sources += files(
  'backdrop.c',
  'box-text.c',
  'boxes.c',
  'column.c',
  'frame.c',
  'legend.c',
  'links.c',
  'paint.c',
  'shades.c',
  'stamps.c',
  'text.c',
  'writer.c',
)
