view_sources += files(
  'panel.c',
  'problem-index.c',
  'problem-list.c',
  'result-list.c',
  'search-results.c',
)
