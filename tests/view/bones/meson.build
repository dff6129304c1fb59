window_tests += {
  'view/bones/window': [],
}
