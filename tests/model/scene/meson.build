plain_tests += {
  'model/scene/posing': [],
  'model/scene/scenes': [],
}
