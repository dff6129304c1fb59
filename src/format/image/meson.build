format_sources += files('image.c', 'png.c')
