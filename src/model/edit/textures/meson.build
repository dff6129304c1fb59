model_sources += files('follow.c', 'image.c', 'import.c', 'uses.c')
