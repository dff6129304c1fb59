model_sources += files(
  'brawl.c',
  'cosmetics.c',
  'games.c',
  'mario-kart.c',
  'minimap.c',
  'moveset-names.c',
  'needs.c',
)
