format_sources += files('cmpr.c', 'decode.c', 'encode.c', 'palette.c', 'texture.c')
