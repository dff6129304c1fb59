foreach name : ['edits', 'pixels']
  test(
    'textures-' + name,
    executable(
      'test-textures-' + name,
      [name + '.c', 'images.c'],
      dependencies: harness,
    ),
    env: harness_env,
    protocol: 'tap',
    suite: 'textures',
    timeout: 180,
  )
endforeach

program = executable(
  'test-ui-textures',
  ['window.c', 'images.c'],
  dependencies: driver,
)
test(
  'ui-textures',
  xvfb_run,
  args: [driver_args, program],
  env: driver_env,
  is_parallel: false,
  protocol: 'tap',
  suite: 'ui',
  timeout: 900,
)
