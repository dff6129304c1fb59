fuzz_lib = static_library(
  'fuzz-targets',
  files('decoding.c', 'editing.c', 'reading.c', 'seeds.c', 'targets.c'),
  dependencies: [harness, inspect],
)
fuzz_targets = declare_dependency(link_with: fuzz_lib, dependencies: [harness, inspect])

test(
  'fuzz-replay',
  executable('test-fuzz-replay', 'replay.c', dependencies: fuzz_targets),
  env: harness_env + {'BRRES_FINDINGS': meson.current_source_dir() / 'findings'},
  protocol: 'tap',
  timeout: 180,
)

# The script `run` builds this. Only clang can link it.
executable(
  'fuzz',
  'libfuzzer.c',
  link_args: '-fsanitize=fuzzer',
  dependencies: fuzz_targets,
  build_by_default: false,
)
