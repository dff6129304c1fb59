format_sources += files('batches.c', 'strips.c')
