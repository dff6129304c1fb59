plain_tests += {
  'format/damage': [],
  'format/files': [],
}
subdir('brres')
subdir('check')
subdir('compress')
subdir('exchange/motion')
subdir('gx')
