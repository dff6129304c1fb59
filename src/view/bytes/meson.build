view_sources += files('bytes-page.c', 'hex-view.c')
