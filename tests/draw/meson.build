draw_helpers = declare_dependency(
  link_with: static_library('helpers', 'trees.c', dependencies: [harness, draw]),
  dependencies: [harness, draw],
)

plain_tests += {
  'draw/column': draw_helpers,
  'draw/fit': draw_helpers,
  'draw/folds': draw_helpers,
  'draw/label': draw_helpers,
  'draw/layout': draw_helpers,
  'draw/paint': draw_helpers,
  'draw/picture': draw_helpers,
  'draw/viewport': draw_helpers,
}
