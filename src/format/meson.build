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

# GModule loads the libraries that few files need, so the build takes only their headers.
foreach header : ['bzlib.h', 'lzma.h']
  meson.get_compiler('c').has_header(header, required: true)
endforeach
format_deps = [base, engine]
foreach name : ['imagequant', 'jansson', 'libdeflate', 'spng', 'stb']
  format_deps += dependency(name, include_type: 'system')
endforeach
format_lib = static_library('brres-format', format_sources, dependencies: format_deps)
format = declare_dependency(link_with: format_lib, dependencies: format_deps)
