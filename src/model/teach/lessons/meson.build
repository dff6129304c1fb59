model_sources += files(
  'judge.c',
  'lesson.c',
  'placeholders.c',
  'practice.c',
  'question.c',
  'race.c',
  'stage.c',
)
