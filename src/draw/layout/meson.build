draw_sources += files(
  'arrows.c',
  'by-length.c',
  'label.c',
  'layout.c',
  'search.c',
  'top-down.c',
  'viewport.c',
)
