format_sources += files('decode.c', 'image.c', 'texture.c')
format_deps += [dependency('stb', include_type: 'system')]
