model_sources += files('brawl.c', 'games.c', 'mario-kart.c')
