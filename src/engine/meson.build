engine_sources = files(
  'build.c',
  'cause.c',
  'diagnose.c',
  'explain.c',
  'insert.c',
  'lookup.c',
  'shape.c',
  'tally.c',
)
engine_lib = both_libraries(
  'brres-engine',
  engine_sources,
  version: meson.project_version(),
  install: true,
)
# The programs link it statically, which spares each start a library to load.
engine = declare_dependency(link_with: engine_lib.get_static_lib(), include_directories: src_include)

install_headers('brres-engine.h')
import('pkgconfig').generate(
  engine_lib,
  description: 'Builds, searches and diagnoses the Patricia trees of Wii BRRES files',
)
