format_sources += files('arrays.c', 'materials.c', 'objects.c')
