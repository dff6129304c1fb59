foreach name : ['byte-map', 'check', 'diff', 'nodes', 'notes', 'real-files', 'repair']
  test(
    'inspect-' + name,
    executable(
      'test-inspect-' + name,
      [name + '.c', 'damage.c'],
      dependencies: [harness, inspect],
    ),
    depends: brres,
    env: harness_env + {'BRRES_PROBLEMS_PAGE': meson.project_source_root() / 'docs' / 'problems.md'},
    protocol: 'tap',
    suite: 'inspect',
    timeout: 180,
  )
endforeach
