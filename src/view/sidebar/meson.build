view_sources += files('outline.c', 'rows.c', 'sidebar.c')
