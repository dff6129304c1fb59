plain_tests += {
  'model/command/scripts': [],
}
