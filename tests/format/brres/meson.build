plain_tests += {
  'format/brres/geometry': [],
}
