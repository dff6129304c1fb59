brres = executable(
  'brres',
  files(
    'check.c',
    'cli.c',
    'diff.c',
    'edit.c',
    'extract.c',
    'find.c',
    'list.c',
    'main.c',
    'tree.c',
  ),
  c_args: strict_warnings,
  dependencies: [teach, json_glib],
  install: true,
)
