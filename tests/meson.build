tests_include = include_directories('.')

subdir('support')
subdir('format/compress')
subdir('draw')
