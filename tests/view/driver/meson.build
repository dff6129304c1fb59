xvfb_run = find_program('xvfb-run', required: get_option('tests'), disabler: true)
foreach program : ['openbox', 'xclip',  'xdotool']
  if not find_program(program, required: get_option('tests')).found()
    xvfb_run = disabler()
  endif
endforeach

driver_lib = static_library(
  'driver',
  ['driver.c', 'leaks.c'],
  dependencies: [harness, view.partial_dependency(compile_args: true, includes: true)],
)
driver = declare_dependency(link_with: driver_lib, dependencies: [harness, view])
driver_args = ['--auto-servernum', '--server-args=-screen 0 1600x1000x24']
driver_home = meson.current_build_dir() / 'home'
driver_env = harness_env + {
  'BRRES_VIEWER': brres_viewer.full_path(),
  # Nothing of the user's desktop is read or changed.
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'GDK_BACKEND': 'x11',
  'GIO_USE_VFS': 'local',
  'GIO_USE_VOLUME_MONITOR': 'unix',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'src' / 'view',
  'LC_ALL': 'C.UTF-8',
  'NO_AT_BRIDGE': '1',
  'XDG_CACHE_HOME': driver_home,
  'XDG_CONFIG_HOME': driver_home,
  'XDG_DATA_HOME': driver_home,
  'ASAN_OPTIONS': 'handle_sigtrap=1', # which shows where a GTK warning came from
  # A stack of two frames makes a suppression match only what calls malloc() itself. To see where a
  # leak comes from, run the program with fast_unwind_on_malloc=0 and malloc_context_size=30.
  'LSAN_OPTIONS': 'malloc_context_size=2:' + lsan_options.format(meson.current_source_dir() / 'lsan.supp'),
}
