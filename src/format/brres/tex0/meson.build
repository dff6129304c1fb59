format_sources += files('choose.c', 'store.c', 'texture.c')
