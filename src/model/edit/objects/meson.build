model_sources += files('objects.c', 'transplant.c')
edit_sources += files('add-object.c', 'duplicate-object.c', 'remove-geometry.c')
