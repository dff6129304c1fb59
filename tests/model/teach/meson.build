teach_helpers = declare_dependency(
  link_with: static_library('helpers', 'groups.c', dependencies: harness),
  dependencies: harness,
)

plain_tests += {
  'model/teach/dot': teach_helpers,
  'model/teach/figures': teach_helpers,
  'model/teach/lessons': teach_helpers,
  'model/teach/practice': teach_helpers,
  'model/teach/stories': teach_helpers,
}
