plain_tests += {
  'model/edit/animations/edits': [],
  'model/edit/animations/real-files': [],
  'model/edit/animations/scenes': [],
}
