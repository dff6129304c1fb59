model_sources += files('command.c', 'verbs.c')
edit_sources += files('batch.c')
