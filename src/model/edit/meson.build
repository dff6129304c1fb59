model_sources += files(
  'edit-line.c',
  'edit-plan.c',
  'edit.c',
  'history.c',
  'model-entries.c',
  'plan-lists.c',
  'plan.c',
  'rules.c',
  'value.c',
  'workspace.c',
)
subdir('entries')
subdir('repair')
subdir('bones')
subdir('models') # before the edits that would take a scene file for another kind
subdir('textures')
subdir('games')
subdir('materials')
subdir('objects')
subdir('user-data')
subdir('animations')
subdir('motion')
