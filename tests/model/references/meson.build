plain_tests += {
  'model/references/references': [],
  'model/references/scopes': [],
}
