view_sources += files(
  'bones.c',
  'details.c',
  'hierarchy.c',
  'prompt.c',
  'requests.c',
  'rig.c',
  'skeleton-area.c',
)
