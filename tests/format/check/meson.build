plain_tests += {
  'format/check/check': [],
}
