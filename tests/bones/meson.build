skeletons = declare_dependency(
  link_with: static_library('skeletons', 'skeletons.c', dependencies: harness),
  dependencies: harness,
)

# The camera and the figure belong to the window, but need no display.
foreach name, dependencies : {'edits': [], 'geometry': [view], 'real-files': []}
  test(
    'bones-' + name,
    executable(
      'test-bones-' + name,
      name + '.c',
      dependencies: [skeletons, dependencies],
    ),
    env: harness_env,
    protocol: 'tap',
    suite: 'bones',
    timeout: 600,
  )
endforeach

bones_window = executable(
  'test-bones-window',
  'window.c',
  dependencies: [skeletons, driver],
)
test(
  'bones-window',
  xvfb_run,
  args: [driver_args, bones_window],
  env: driver_env,
  is_parallel: false,
  protocol: 'tap',
  suite: ['bones', 'ui'],
  timeout: 900,
)
