view_sources += files('picker.c', 'transport.c')
