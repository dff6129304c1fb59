view_sources += files('inspector-pane.c', 'inspector.c', 'node-fields.c', 'user-data.c', 'why-panel.c')
