model_sources += files('bones.c', 'command.c', 'script.c', 'textures.c', 'words.c')
