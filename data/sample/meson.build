sample_builder_lib = static_library(
  'sample-builder',
  files(
    'animation.c',
    'archive.c',
    'byte-code.c',
    'geometry.c',
    'lantern.c',
    'material.c',
    'mesh.c',
    'model.c',
    'scene.c',
    'skeleton.c',
    'subfile.c',
    'texture.c',
    'writer.c',
  ),
  dependencies: [engine, glib, libm],
)
sample_builder = declare_dependency(
  link_with: sample_builder_lib,
  dependencies: [engine, glib, libm],
  include_directories: include_directories('..'),
)

make_sample = executable(
  'make-sample',
  'make-sample.c',
  dependencies: sample_builder,
)
sample_brres = custom_target(
  'sample_brres',
  output: 'sample.brres',
  command: [make_sample, '@OUTPUT@'],
  build_by_default: true,
)
