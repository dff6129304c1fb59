edit_sources += files('minimap.c')
