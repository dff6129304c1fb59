model_sources += files('texture-files.c')
edit_sources += files('import.c', 'smash.c', 'merge-textures.c', 'prune-textures.c')
