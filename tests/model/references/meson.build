plain_tests += {
  'model/references/references': [],
}
