model_sources += files('export.c', 'look.c', 'png-names.c')
