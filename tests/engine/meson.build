engine_trees = static_library(
  'engine-trees',
  'trees.c',
  dependencies: [cmocka, engine, glib],
)

foreach name : ['build', 'diagnose', 'explain', 'insert', 'tally']
  test(
    'engine-' + name,
    executable(
      'test-engine-' + name,
      name + '.c',
      dependencies: [cmocka, engine, glib],
      link_with: engine_trees,
    ),
    env: harness_env,
    protocol: 'tap',
    suite: 'engine',
    timeout: 120,
  )
endforeach
