model_sources += files('bindings.c', 'ownership.c')
