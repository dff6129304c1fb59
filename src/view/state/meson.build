view_sources += files(
  'analysis.c',
  'labels.c',
  'marks.c',
  'texture-selection.c',
  'view-selection.c',
  'view-story.c',
  'view.c',
)
