inspect_lib = static_library(
  'brres-inspect',
  files(
    'byte-map-archive.c',
    'byte-map.c',
    'diff-match.c',
    'diff.c',
    'digest.c',
    'node.c',
    'notes-names.c',
    'notes-pose.c',
    'notes.c',
    'spelling.c',
    'tinker.c',
  ),
  dependencies: [libm, model],
)
inspect = declare_dependency(link_with: inspect_lib, dependencies: [libm, model])
