model_sources += files('bindings.c', 'costumes.c', 'ownership.c', 'references.c')
