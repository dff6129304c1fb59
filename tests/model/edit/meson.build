plain_tests += {
  'model/edit/entries': [],
  'model/edit/random': [],
  'model/edit/real-files': [],
  'model/edit/repair': [],
  'model/edit/only-asked': [],
}
subdir('bones')
subdir('textures')
subdir('materials')
subdir('objects')
subdir('animations')
subdir('models')
