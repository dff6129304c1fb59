format_sources += files('gpu.c', 'gx.c', 'primitive.c')
subdir('texels')
