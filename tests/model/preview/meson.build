plain_tests += {
  'model/preview/binding': [],
  'model/preview/real-files': [],
}
