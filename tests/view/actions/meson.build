window_tests += {
  'view/actions/editing': [],
  'view/actions/companions': [],
}
