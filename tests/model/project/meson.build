plain_tests += {
  'model/project/folders': [],
  'model/project/fighters': [],
  'model/project/sizes': [],
}
