model_sources += files('bone.c', 'property.c', 'texture.c')
edit_sources += files('set.c')
