view_sources += files('bones.c', 'camera.c', 'figure.c')
