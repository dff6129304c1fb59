format_sources += files(
  'attribute.c',
  'gpu.c',
  'gx.c',
  'primitive.c',
  'render-state.c',
  'tev.c',
  'vertex-layout.c',
)
subdir('texels')
