model_sources += files(
  'colour-rows.c',
  'formula.c',
  'layer-rows.c',
  'pixel-rows.c',
  'stage-rows.c',
)
property_sources += files('material.c', 'shader.c')
