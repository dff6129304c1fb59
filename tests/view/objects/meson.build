window_tests += {
  'view/objects/window': [],
}
