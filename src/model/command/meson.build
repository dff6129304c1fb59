model_sources += files('command.c', 'script-additions.c', 'script-runs.c', 'script.c', 'verbs.c')
edit_sources += files('batch.c')
