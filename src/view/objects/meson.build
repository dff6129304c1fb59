view_sources += files('object-chooser.c', 'objects.c')
