model_sources += files(
  'edit-line.c',
  'edit-plan.c',
  'edit.c',
  'history.c',
  'plan-lists.c',
  'plan.c',
  'rules.c',
  'value.c',
  'workspace.c',
)
subdir('entries')
subdir('repair')
subdir('bones')
subdir('textures')
subdir('materials')
subdir('objects')
subdir('animations')
