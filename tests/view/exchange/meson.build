window_tests += {
  'view/exchange/window': [],
}
