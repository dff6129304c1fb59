view_sources += files('outline.c', 'sidebar.c')
