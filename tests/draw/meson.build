draw_test_env = environment({'CMOCKA_MESSAGE_OUTPUT': 'TAP'})
draw_test_env.append(
  'LSAN_OPTIONS',
  'suppressions="@0@"'.format(meson.current_source_dir() / 'lsan.supp'),
  separator: ':',
)

foreach name : ['label', 'layout', 'paint', 'picture', 'viewport']
  test(
    'draw-' + name,
    executable(
      'test-draw-' + name,
      files(name + '.c', 'trees.c'),
      dependencies: [cmocka, draw],
    ),
    env: draw_test_env,
    protocol: 'tap',
    suite: 'draw',
  )
endforeach
