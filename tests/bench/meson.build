benchmark(
  'bench',
  executable(
    'bench',
    files('drawing.c', 'engine.c', 'files.c', 'inputs.c', 'main.c', 'processes.c', 'timing.c'),
    dependencies: [draw, fixtures, inspect],
  ),
  depends: brres,
  env: {'BRRES': brres.full_path(), 'BRRES_SHARED': harness_env['BRRES_SHARED']},
  timeout: 0,
  verbose: true,
)
