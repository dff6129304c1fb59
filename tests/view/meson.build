subdir('driver')

window_tests += {
  'view/deferral': [],
  'view/desktop': [],
  'view/frame': [],
  'view/messages': [],
  'view/driver/own-leaks': [],
}
subdir('actions')
subdir('bones')
subdir('exchange')
subdir('games')
subdir('inspector')
subdir('learn')
subdir('monkey')
subdir('project')
subdir('scene')
subdir('shading')
subdir('textures')
subdir('materials')
subdir('objects')
subdir('timeline')
subdir('tree')

atspi = dependency('atspi-2', required: get_option('tests'), disabler: true, include_type: 'system')
dbus_run_session = find_program('dbus-run-session', required: get_option('tests'), disabler: true)
test(
  'view-screen-reader',
  xvfb_run,
  args: [
    driver_args,
    dbus_run_session.full_path(),
    executable('test-view-screen-reader', 'screen-reader.c', dependencies: [driver, atspi]),
  ],
  depends: brres_viewer,
  # The accessibility bus makes its socket in this folder, and must not replace the desktop's.
  env: driver_env + {'XDG_RUNTIME_DIR': meson.current_build_dir(), 'AT_SPI_BUS_ADDRESS': ''},
  is_parallel: false,
  protocol: 'tap',
  suite: 'view',
  timeout: 900,
)
