model_sources += files('brawl.c')
