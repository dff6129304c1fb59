plain_tests += {
  'model/document/paths': [],
  'model/document/saving': [],
}
