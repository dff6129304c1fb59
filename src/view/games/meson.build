view_sources += files('games.c', 'minimap-area.c', 'minimap-dialog.c')
