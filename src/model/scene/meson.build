model_sources += files(
  'camera.c',
  'cast.c',
  'hiding.c',
  'moveset.c',
  'outfit.c',
  'pick.c',
  'placements.c',
  'scene-pose.c',
  'scene.c',
)
subdir('posing')
