brres = executable(
  'brres',
  files('check.c', 'cli.c', 'edit.c', 'extract.c', 'find.c', 'list.c', 'main.c', 'tree.c'),
  c_args: strict_warnings,
  dependencies: [model, json_glib],
  install: true,
)
