view_sources += files ('preview.c')
