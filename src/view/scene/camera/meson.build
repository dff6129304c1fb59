view_sources += files('camera.c', 'steering.c', 'viewpoint.c')
