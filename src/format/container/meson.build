format_sources += files('arc.c', 'u8.c')
