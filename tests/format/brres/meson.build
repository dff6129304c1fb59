plain_tests += {
  'format/brres/geometry': [],
  'format/brres/oddities': [],
}
