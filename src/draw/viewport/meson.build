draw_sources += files('fit.c', 'viewport.c')
