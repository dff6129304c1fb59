format_sources += files('lights.c', 'materials.c', 'shapes.c', 'stored.c')
