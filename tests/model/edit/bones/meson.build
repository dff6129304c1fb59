plain_tests += {
  'model/edit/bones/edits': [],
  'model/edit/bones/real-files': [],
}
