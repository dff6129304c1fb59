format_sources += files('curve.c', 'track.c')
