view_sources += files('controller.c', 'flight.c', 'viewpoint.c')
