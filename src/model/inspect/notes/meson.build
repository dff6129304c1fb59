model_sources += files('names.c', 'notes.c', 'pose.c', 'shapes.c', 'spelling.c')
