draw_sources += files(
  'coverage.c',
  'crowds.c',
  'minimap.c',
  'overlay.c',
  'overview.c',
  'silhouette.c',
)
