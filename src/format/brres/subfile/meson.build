format_sources += files(
  'byte-code.c',
  'cost.c',
  'layout.c',
  'record.c',
  'track-layout.c',
  'walk-animation.c',
  'walk-model.c',
  'walk.c',
)
