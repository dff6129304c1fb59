plain_tests += {
  'format/gx/pixels': [],
  'format/gx/smash': [],
}
