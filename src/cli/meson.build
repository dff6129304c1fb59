brres = executable(
  'brres',
  files(
    'check.c',
    'cli.c',
    'diff.c',
    'edit-files.c',
  'edit.c',
    'extract.c',
    'find.c',
    'list.c',
    'main.c',
    'plan.c',
  'survey.c',
    'tree.c',
  ),
  dependencies: [model, dependency('jansson', include_type: 'system')],
  install: true,
)
