property_sources += files('object.c')
