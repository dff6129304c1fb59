window_tests += {
  'view/tree/canvas': [],
}
