format_sources += files(
  'cost.c',
  'layout.c',
  'record.c',
  'splice.c',
  'walk-animation.c',
  'walk-model.c',
  'walk.c',
)
