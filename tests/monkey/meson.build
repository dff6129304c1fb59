monkey = executable(
  'test-monkey',
  ['files.c', 'monkey.c', 'moves.c', 'screen.c', '../preview/stage.c', '../textures/images.c'],
  dependencies: driver,
)
test(
  'monkey',
  xvfb_run,
  args: [driver_args, monkey],
  env: driver_env,
  is_parallel: false,
  protocol: 'tap',
  suite: ['monkey', 'ui'],
  timeout: 3600,
)
