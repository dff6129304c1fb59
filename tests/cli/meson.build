foreach name : ['contract']
  test(
    'cli-' + name,
    executable('test-cli-' + name, name + '.c', dependencies: [harness, dependency('json-glib-1.0', include_type: 'system')]),
    depends: brres,
    env: harness_env,
    protocol: 'tap',
    suite: 'cli',
    timeout: 180,
  )
endforeach
