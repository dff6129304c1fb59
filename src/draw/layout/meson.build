draw_sources += files(
  'arrows.c',
  'by-length.c',
  'layout.c',
  'search.c',
  'top-down.c',
  'viewport.c',
)
