window_tests += {
  'view/inspector/debugging': [],
}
