format_sources = files(
  'foreign.c',
  'group.c',
  'name-list.c',
  'part.c',
  'problem.c',
  'reader.c',
  'writer.c',
)
subdir('brres')
subdir('check')
subdir('compress')
subdir('container')
subdir('exchange')
subdir('gx')
subdir('image')

# GModule loads the reader of images other than PNG when one is met.
format_deps = [base, engine, dependency('gmodule-no-export-2.0', include_type: 'system')]
foreach name : ['imagequant', 'jansson', 'libdeflate', 'spng', 'stb']
  format_deps += dependency(name, include_type: 'system')
endforeach
format_lib = static_library('brres-format', format_sources, dependencies: format_deps)
format = declare_dependency(link_with: format_lib, dependencies: format_deps)
