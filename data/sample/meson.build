sample_sources = files(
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
)
sample_builder_lib = static_library(
  'sample-builder',
  sample_sources,
  dependencies: [engine, glib, libm],
)
sample_builder = declare_dependency(
  link_with: sample_builder_lib,
  dependencies: [engine, glib, libm],
  include_directories: include_directories('..'),
)

if meson.is_cross_build() # it has to run on the machine that builds
  make_sample = executable(
    'make-sample',
    ['make-sample.c', sample_sources, engine_sources],
    dependencies: dependency('glib-2.0', native: true),
    include_directories: [src_include, '..'],
    link_args: '-lm',
    c_args: '-ffp-contract=off',
    native: true,
  )
else
  make_sample = executable('make-sample', 'make-sample.c', dependencies: sample_builder)
endif
sample_brres = custom_target(
  'sample_brres',
  output: 'sample.brres',
  command: [make_sample, '@OUTPUT@'],
  build_by_default: true,
)
