draw_sources += files(
  'arcs.c',
  'backdrop.c',
  'comparison.c',
  'focus.c',
  'frame.c',
  'links.c',
  'node-text.c',
  'nodes.c',
  'paint.c',
  'shades.c',
  'text.c',
)
subdir('overview')
