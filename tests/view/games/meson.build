window_tests += {
  'view/games/window': [],
}
