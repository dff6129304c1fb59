view_sources += files(
  'bit-table.c',
  'coach-bar.c',
  'lessons.c',
  'pointer.c',
  'progress.c',
  'quizzes.c',
  'race-track.c',
  'stepper.c',
)
