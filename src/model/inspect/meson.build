model_sources += files(
  'analysis.c',
  'byte-map-archive.c',
  'byte-map.c',
  'describe.c',
  'node.c',
  'notes-names.c',
  'notes-pose.c',
  'notes.c',
  'spelling.c',
)
subdir('diff')
