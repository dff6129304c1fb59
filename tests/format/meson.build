plain_tests += {
  'format/damage': [],
  'format/exchange/strips': [],
  'format/files': [],
}
subdir('brres')
subdir('check')
subdir('compress')
subdir('exchange/motion')
subdir('gx')
