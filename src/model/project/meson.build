model_sources += files(
  'links.c',
  'loading.c',
  'places.c',
  'project-list.c',
  'project-scopes.c',
  'project.c',
  'repair-files.c',
)
