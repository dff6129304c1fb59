view_sources += files('inspector.c', 'node-fields.c', 'problem-list.c', 'why-panel.c')
