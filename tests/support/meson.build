fixtures_lib = static_library(
  'fixtures',
  files('fixture-containers.c', 'fixtures.c'),
  dependencies: sample_builder,
)
fixtures = declare_dependency(
  link_with: fixtures_lib,
  dependencies: [cmocka, glib, sample_builder],
)

harness_lib = static_library(
  'harness',
  files('desk.c', 'harness.c', 'random-edits.c'),
  dependencies: [fixtures, model],
)
harness = declare_dependency(link_with: harness_lib, dependencies: [fixtures, model])
harness_env = {
  'BRRES': brres.full_path(),
  'BRRES_SHARED': meson.project_source_root() / '..' / 'shared',
  'CMOCKA_MESSAGE_OUTPUT': 'TAP',
  # GLib's own allocator would hide leaks from the sanitizer.
  'G_SLICE': 'always-malloc',
}

test(
  'fixtures',
  executable('test-fixtures', 'test-fixtures.c', dependencies: harness),
  env: harness_env,
  protocol: 'tap',
  timeout: 120,
)
