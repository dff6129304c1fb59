window_tests += {
  'view/actions/editing': [],
}
