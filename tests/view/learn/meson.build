window_tests += {
  'view/learn/learning': [],
}
