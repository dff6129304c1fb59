plain_tests += {
  'model/command/runs': [],
  'model/command/scripts': [],
}
