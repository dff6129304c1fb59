view_sources += files('coach-bar.c', 'lessons.c', 'quizzes.c', 'stepper.c')
