draw_sources += files('page.c', 'picture.c', 'svg.c')
