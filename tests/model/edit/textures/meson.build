plain_tests += {
  'model/edit/textures/edits': [],
}
