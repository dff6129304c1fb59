foreach name : ['binding', 'decoding', 'real-files']
  test(
    'preview-' + name,
    executable(
      'test-preview-' + name,
      [name + '.c', 'stage.c'],
      dependencies: harness,
    ),
    env: harness_env,
    protocol: 'tap',
    suite: 'preview',
    timeout: 180,
  )
endforeach

test(
  'preview-window',
  xvfb_run,
  args: [
    driver_args,
    executable(
      'test-preview-window',
      ['window.c', 'stage.c'],
      dependencies: driver,
    ),
  ],
  depends: brres_viewer,
  env: driver_env,
  is_parallel: false,
  protocol: 'tap',
  suite: ['preview', 'ui'],
  timeout: 900,
)
