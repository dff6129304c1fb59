view_sources += files('textures.c')
