foreach name : ['contract']
  test(
    'cli-' + name,
    executable('test-cli-' + name, name + '.c', dependencies: [harness, json_glib]),
    depends: brres,
    env: harness_env,
    protocol: 'tap',
    suite: 'cli',
    timeout: 180,
  )
endforeach
