format_sources += files('choose.c', 'sampler.c', 'store.c', 'texture.c')
