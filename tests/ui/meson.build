xvfb_run = find_program('xvfb-run', required: get_option('tests'))
xdotool = find_program('xdotool', required: get_option('tests'))
openbox = find_program('openbox', required: get_option('tests'))
if not (xvfb_run.found() and xdotool.found() and openbox.found())
  subdir_done()
endif

foreach name : ['debugging', 'editing']
  home = meson.current_build_dir() / 'home-' + name
  test(
    'ui-' + name,
    xvfb_run,
    args: [
      '--auto-servernum',
      '--server-args=-screen 0 1600x1000x24',
      executable(
        'test-ui-' + name,
        files(name + '.c', 'driver.c'),
        c_args: strict_warnings,
        dependencies: [harness, view],
      ),
    ],
    env: harness_env + {
      # Nothing of the user's desktop is read or changed.
      'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
      'GDK_BACKEND': 'x11',
      'GIO_USE_VFS': 'local',
      'GIO_USE_VOLUME_MONITOR': 'unix',
      'GSETTINGS_BACKEND': 'memory',
      'LC_ALL': 'C.UTF-8',
      'NO_AT_BRIDGE': '1',
      'XDG_CACHE_HOME': home,
      'XDG_CONFIG_HOME': home,
      'XDG_DATA_HOME': home,
      'LSAN_OPTIONS': 'suppressions=' + meson.project_source_root() / 'tests/draw/lsan.supp',
    },
    is_parallel: false,
    protocol: 'tap',
    suite: 'ui',
    timeout: 900,
  )
endforeach
