view_sources += files('details.c', 'materials.c')
