fixtures_lib = static_library(
  'fixtures',
  files('fixture-containers.c', 'fixtures.c'),
  c_args: strict_warnings,
  dependencies: sample_builder,
)
fixtures = declare_dependency(
  link_with: fixtures_lib,
  dependencies: [cmocka, glib, sample_builder],
  include_directories: tests_include,
)

test(
  'fixtures',
  executable('test-fixtures', 'test-fixtures.c', dependencies: fixtures),
  env: {
    'BRRES_SHARED': meson.project_source_root() / '..' / 'shared',
    'CMOCKA_MESSAGE_OUTPUT': 'TAP',
  },
  protocol: 'tap',
  timeout: 120,
)
