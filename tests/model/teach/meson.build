teach_helpers = declare_dependency(
  link_with: static_library('helpers', 'groups.c', dependencies: harness),
  dependencies: harness,
)

# The last lesson takes place in the sample.
sample_file = declare_dependency(
  sources: sample_brres,
  compile_args: '-DSAMPLE_FILE="@0@"'.format(sample_brres.full_path()),
)

plain_tests += {
  'model/teach/dot': teach_helpers,
  'model/teach/figures': teach_helpers,
  'model/teach/lessons': [teach_helpers, sample_file],
  'model/teach/practice': teach_helpers,
  'model/teach/stories': teach_helpers,
}
