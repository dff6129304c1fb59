benchmark(
  'bench',
  executable(
    'bench',
    files(
      'codecs.c',
      'commands.c',
      'drawing.c',
      'engine.c',
      'features.c',
      'files.c',
      'history.c',
      'inputs.c',
      'jobs.c',
      'main.c',
      'peers.c',
      'scripts.c',
      'table.c',
      'textures.c',
      'timing.c',
    ),
    dependencies: [compress_helpers, draw, fixtures, model, dependency('gmodule-2.0', include_type: 'system')],
  ),
  depends: brres,
  env: {'BRRES': brres.full_path(), 'BRRES_SHARED': harness_env['BRRES_SHARED']},
  timeout: 0,
  verbose: true,
)

subdir('window')
