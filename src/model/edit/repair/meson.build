model_sources += files('names.c', 'repair.c')
