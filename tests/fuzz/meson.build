fuzz_lib = static_library(
  'fuzz-targets',
  files('decoding.c', 'editing.c', 'exporting.c', 'forms.c', 'games.c', 'importing.c', 'reading.c', 'scenes.c', 'seeds.c', 'targets.c'),
  dependencies: [harness, rewriting],
)
fuzz_targets = declare_dependency(link_with: fuzz_lib, dependencies: harness)

plain_tests += {'fuzz/replay': fuzz_targets}

# The script `run` builds this. Only clang can link it.
executable(
  'fuzz',
  'libfuzzer.c',
  link_args: '-fsanitize=fuzzer',
  dependencies: fuzz_targets,
  build_by_default: false,
)
