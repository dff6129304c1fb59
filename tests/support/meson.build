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
  files(
    'desk.c',
    'harness.c',
    'models/damage.c',
    'models/fighters.c',
    'models/game-files.c',
    'models/images.c',
    'models/scenes.c',
    'models/skeletons.c',
    'models/stage.c',
    'random-edits.c',
  ),
  dependencies: [fixtures, model],
)
harness = declare_dependency(link_with: harness_lib, dependencies: [fixtures, model])
# Up to GCC 13, the leak check now and then misreads a library's thread-local storage and crashes:
# https://github.com/google/sanitizers/issues/1322
lsan_options = 'intercept_tls_get_addr=0:suppressions="@0@"'
harness_env = {
  'BRRES': brres.full_path(),
  'BRRES_DOCS': meson.project_source_root() / 'docs',
  'BRRES_FINDINGS': meson.project_source_root() / 'tests' / 'fuzz' / 'findings',
  'BRRES_LESSONS': meson.project_source_root() / 'data' / 'lessons',
  'BRRES_PROBLEMS_PAGE': meson.project_source_root() / 'docs' / 'problems.md',
  'BRRES_SHARED': meson.project_source_root() / '..' / 'shared',
  'CMOCKA_MESSAGE_OUTPUT': 'TAP',
  # GLib's own allocator would hide leaks from the sanitizer.
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': lsan_options.format(meson.project_source_root() / 'tests/draw/lsan.supp'),
}

plain_tests += {'support/test-fixtures': []}
