limits_lib = static_library('limits', files('capped.c', 'forge.c'), dependencies: harness)

foreach name : ['multipliers', 'stated']
  test(
    'limits-' + name,
    executable('test-limits-' + name, name + '.c', link_with: limits_lib, dependencies: harness),
    depends: brres,
    env: harness_env,
    protocol: 'tap',
    suite: 'limits',
    timeout: 300,
  )
endforeach
