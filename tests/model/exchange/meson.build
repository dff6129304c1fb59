plain_tests += {
  'model/exchange/animations': [],
  'model/exchange/export': [],
}
