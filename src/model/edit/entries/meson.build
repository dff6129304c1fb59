model_sources += files('add.c', 'remove.c', 'rename.c', 'renaming.c', 'set-node.c', 'substitute.c')
