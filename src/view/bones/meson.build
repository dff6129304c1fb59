view_sources += files(
  'bones.c',
  'camera.c',
  'details.c',
  'figure.c',
  'hierarchy.c',
  'number-field.c',
  'prompt.c',
  'requests.c',
  'rig.c',
  'skeleton-area.c',
  'steering.c',
  'viewpoint.c',
)
view_sources += bone_resources
