format_sources += files('byte-code.c', 'layers.c', 'links.c')
subdir('geometry')
subdir('skeleton')
