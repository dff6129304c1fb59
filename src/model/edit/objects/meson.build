model_sources += files('objects.c')
edit_sources += files('duplicate-object.c', 'remove-geometry.c')
