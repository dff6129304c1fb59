format_sources += files('byte-code.c', 'matrix.c', 'skeleton.c', 'transform.c')
format_deps += libm
