foreach name : ['damage', 'files', 'names', 'parallel']
  test(
    'format-' + name,
    executable('test-format-' + name, name + '.c', dependencies: harness),
    env: harness_env,
    protocol: 'tap',
    suite: 'format',
    timeout: 180,
  )
endforeach
