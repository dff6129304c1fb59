model_sources += files('lesson-goal.c', 'lesson.c', 'placeholders.c', 'practice.c', 'question.c')
