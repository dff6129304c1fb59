plain_tests += {
  'model/edit/entries': [],
  'model/edit/random': [],
  'model/edit/real-files': [],
  'model/edit/repair': [],
}
subdir('bones')
subdir('textures')
