model_sources += files('names.c')
edit_sources += files('repair.c')
