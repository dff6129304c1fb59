empty_window = executable('empty-window', 'empty.c', dependencies: gtk)
probe = shared_module('probe', 'probe.c', dependencies: gtk)

bench_window = executable(
  'bench-window',
  files('../inputs.c', '../timing.c', 'edits.c', 'frames.c', 'loop.c', 'main.c', 'project.c', 'stalls.c', 'start.c', 'user.c'),
  c_args: [
    '-DBENCH_COMMAND="@0@"'.format(brres.full_path()),
    '-DBENCH_EMPTY="@0@"'.format(empty_window.full_path()),
    '-DBENCH_PROBE="@0@"'.format(probe.full_path()),
    '-DBENCH_VIEWER="@0@"'.format(brres_viewer.full_path()),
  ],
  dependencies: [fixtures, view],
)

benchmark(
  'bench-window',
  xvfb_run,
  args: ['--auto-servernum', '--server-args=-screen 0 1920x1080x24', bench_window],
  depends: [brres, brres_viewer, empty_window, probe],
  env: driver_env,
  timeout: 0,
  verbose: true,
)
