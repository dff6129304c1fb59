base_sources += files('disk.c', 'folder.c', 'process.c', 'replacement.c', 'walk.c')
