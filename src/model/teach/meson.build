model_sources += files(
  'dot.c',
  'figures.c',
  'phrases.c',
  'story-insertion.c',
  'story-lookup.c',
  'story-replay.c',
  'story.c',
)
subdir('lessons')
