plain_tests += {
  'base/names': [],
  'base/parallel': [],
  'base/paths': [],
}
