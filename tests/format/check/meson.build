plain_tests += {
  'format/check/causes': [],
  'format/check/check': [],
}
