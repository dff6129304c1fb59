draw_sources += files(
  'back-links.c',
  'by-length.c',
  'column.c',
  'folds.c',
  'geometry.c',
  'label.c',
  'layout.c',
  'measure.c',
  'neighbours.c',
  'search.c',
  'top-down.c',
)
