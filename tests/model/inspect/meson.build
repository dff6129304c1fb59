plain_tests += {
  'model/inspect/byte-map': [],
  'model/inspect/describe': [],
  'model/inspect/diff': [],
  'model/inspect/nodes': [],
  'model/inspect/notes': [],
  'model/inspect/real-files': [],
}
