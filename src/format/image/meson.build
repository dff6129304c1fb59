format_sources += files('image.c', 'png-plain.c', 'png.c')
