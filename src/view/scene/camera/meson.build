view_sources += files('camera.c', 'controller.c', 'viewpoint.c')
