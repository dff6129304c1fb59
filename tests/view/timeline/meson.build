window_tests += {
  'view/timeline/window': [],
}
