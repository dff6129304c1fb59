model_sources += files('savings.c', 'sizes.c')
