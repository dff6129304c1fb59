plain_tests += {
  'model/edit/objects/copies': [],
  'model/edit/objects/edits': [],
  'model/edit/objects/real-files': [],
}
