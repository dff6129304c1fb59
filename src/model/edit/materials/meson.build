model_sources += files('copy.c', 'draft.c', 'fit.c')
edit_sources += files(
  'add-material.c',
  'copy-material.c',
  'duplicate-material.c',
  'remove-material.c',
  'add-layer.c',
  'remove-layer.c',
  'add-stage.c',
  'remove-stage.c',
)
