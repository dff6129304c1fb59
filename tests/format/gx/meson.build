plain_tests += {
  'format/gx/pixels': [],
}
