base_sources += files('disk.c', 'folder.c', 'replacement.c')
