format_sources += files(
  'chr0.c',
  'clr0.c',
  'curve.c',
  'pat0.c',
  'srt0.c',
  'track-data.c',
  'track.c',
  'vis0.c',
)
