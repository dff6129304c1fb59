# With support/test.h, through which tests include it.
cmocka = declare_dependency(dependencies: cmocka, include_directories: include_directories('.'))
test_wrapper = [find_program('support/mend-skips')]
if is_windows and meson.is_cross_build()
  test_wrapper += 'wine'
endif
add_test_setup('cases', exe_wrapper: test_wrapper, is_default: true)

# Each folder adds its test programs to these: the source's path without ".c", and what it needs
# beyond the harness. Those in `window_tests` get a display and the driver.
plain_tests = {}
window_tests = {}

subdir('support')
subdir('base')
subdir('engine')
subdir('format')
subdir('model')
if not is_windows # build-aux/test-windows tries the two programs from outside
  subdir('draw')
  subdir('cli')
  subdir('view')
  subdir('fuzz')
  subdir('limits')
  subdir('bench')
endif

foreach path, dependencies : plain_tests
  name = path.replace('/', '-')
  test(
    name,
    executable('test-' + name, path + '.c', dependencies: [harness, dependencies]),
    depends: brres,
    env: harness_env,
    protocol: 'tap',
    suite: path.split('/')[0],
    timeout: 600,
  )
endforeach

foreach path, dependencies : window_tests
  name = path.replace('/', '-')
  program = executable('test-' + name, path + '.c', dependencies: [driver, dependencies])
  test(
    name,
    xvfb_run,
    args: [driver_args, program],
    depends: brres_viewer,
    env: driver_env,
    is_parallel: false,
    protocol: 'tap',
    suite: 'view',
    timeout: 1200,
  )
endforeach
