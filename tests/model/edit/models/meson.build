plain_tests += {
  'model/edit/models/bad-input': [],
  'model/edit/models/new-models': [],
  'model/edit/models/real-files': [],
  'model/edit/models/trips': [],
}
