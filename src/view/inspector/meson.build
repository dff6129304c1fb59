view_sources += files('inspector-pane.c', 'inspector.c', 'node-fields.c', 'why-panel.c')
