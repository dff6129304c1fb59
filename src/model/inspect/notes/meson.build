model_sources += files('names.c', 'notes.c', 'pose.c', 'shapes.c', 'skeletons.c', 'spelling.c')
