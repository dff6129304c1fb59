base_sources += files('disk.c', 'replacement.c')
