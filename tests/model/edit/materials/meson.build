plain_tests += {
  'model/edit/materials/edits': [],
  'model/edit/materials/formulas': [],
  'model/edit/materials/mixed': [],
}
