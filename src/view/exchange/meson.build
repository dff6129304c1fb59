view_sources += files('export-dialog.c', 'export.c', 'import.c', 'scene-dialog.c', 'ways.c')
