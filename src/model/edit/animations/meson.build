model_sources += files('key-text.c', 'scene-items.c', 'tracks.c')
edit_sources += files(
  'add-animation.c',
  'add-track.c',
  'copy-track.c',
  'duplicate-track.c',
  'remove-texture.c',
  'key.c',
  'unkey.c',
  'scroll.c',
  'add-scene-item.c',
  'copy-scene-item.c',
  'duplicate-scene-item.c',
  'remove-scene-item.c',
)
