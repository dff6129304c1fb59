foreach name : ['dot', 'figures', 'lessons', 'practice', 'stories']
  test(
    'teach-' + name,
    executable(
      'test-teach-' + name,
      [name + '.c', 'groups.c'],
      dependencies: [harness, teach],
    ),
    env: harness_env + {'BRRES_LESSONS': meson.project_source_root() / 'data' / 'lessons'},
    protocol: 'tap',
    suite: 'teach',
    timeout: 120,
  )
endforeach
