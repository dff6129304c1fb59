model_sources += files('command.c')
