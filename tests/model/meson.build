foreach name : ['edits', 'paths', 'random', 'real-files', 'references', 'saving', 'scripts']
  test(
    'model-' + name,
    executable('test-model-' + name, name + '.c', dependencies: harness),
    env: harness_env,
    protocol: 'tap',
    suite: 'model',
    timeout: 180,
  )
endforeach
