property_sources += files('animation.c')
