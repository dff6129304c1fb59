format_sources += files(
  'animation.c',
  'channel.c',
  'chr0.c',
  'clr0.c',
  'curve.c',
  'keys.c',
  'pat0.c',
  'srt0.c',
  'track-data.c',
  'track.c',
  'vis0.c',
)
