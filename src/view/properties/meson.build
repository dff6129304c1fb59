view_sources += files('field.c', 'number-field.c', 'panel.c')
