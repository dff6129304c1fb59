model_sources += files('matrices.c', 'names.c')
edit_sources += files('repair.c', 'repack.c')
