model_sources += files(
  'analysis.c',
  'byte-map-archive.c',
  'byte-map-faults.c',
  'byte-map.c',
  'comparison.c',
  'describe.c',
  'node.c',
  'notes-names.c',
  'notes-pose.c',
  'notes-shapes.c',
  'notes.c',
  'spelling.c',
  'summary.c',
  'walkthrough.c',
)
subdir('diff')
