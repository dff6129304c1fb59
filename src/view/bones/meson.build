view_sources += files('bones.c')
