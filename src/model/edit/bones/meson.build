model_sources += files('draft.c', 'spread.c')
edit_sources += files(
  'add-bone.c',
  'duplicate-bone.c',
  'move-bone.c',
  'remove-bone.c',
  'sort-bones.c',
)
