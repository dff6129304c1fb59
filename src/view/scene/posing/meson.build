view_sources += files('handle-paint.c', 'poser.c')
