engine_trees = static_library(
  'engine-trees',
  'trees.c',
  dependencies: [cmocka, engine, glib],
  include_directories: tests_include,
)

foreach name : ['build', 'diagnose', 'explain', 'insert', 'tally']
  test(
    'engine-' + name,
    executable(
      'test-engine-' + name,
      name + '.c',
      dependencies: [cmocka, engine, glib],
      include_directories: tests_include,
      link_with: engine_trees,
    ),
    env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'},
    protocol: 'tap',
    suite: 'engine',
    timeout: 120,
  )
endforeach
