window_tests += {
  'view/textures/window': [],
}
