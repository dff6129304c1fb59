plain_tests += {
  'model/games/brawl': [],
  'model/games/mario-kart': [],
}
