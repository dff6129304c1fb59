engine_helpers = declare_dependency(
  link_with: static_library('helpers', 'trees.c', dependencies: harness),
  dependencies: harness,
)

plain_tests += {
  'engine/build': engine_helpers,
  'engine/cause': engine_helpers,
  'engine/diagnose': engine_helpers,
  'engine/explain': engine_helpers,
  'engine/insert': engine_helpers,
  'engine/tally': engine_helpers,
}
