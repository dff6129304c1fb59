model_sources += files('export.c')
