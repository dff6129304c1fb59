model_sources += files(
  'analysis.c',
  'byte-map-archive.c',
  'byte-map-faults.c',
  'byte-map.c',
  'comparison.c',
  'describe.c',
  'node.c',
  'summary.c',
  'walkthrough.c',
)
subdir('diff')
subdir('notes')
