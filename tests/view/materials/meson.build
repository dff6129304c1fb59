window_tests += {
  'view/materials/window': [],
}
