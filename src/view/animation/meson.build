view_sources += files('transport.c')
