view_sources += files('program.c', 'renderer.c', 'screenshot.c', 'upload.c')
