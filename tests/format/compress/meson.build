compress_samples = declare_dependency(
  link_with: static_library(
    'compress-samples',
    'samples.c',
    dependencies: compress,
  ),
  dependencies: compress,
)

foreach name : ['corpus', 'lh-code', 'pack', 'unpack']
  test(
    'compress-' + name,
    executable(
      'test-' + name,
      name + '.c',
      dependencies: [compress_samples, cmocka],
    ),
    env: harness_env,
    protocol: 'tap',
    suite: 'compress',
    timeout: 120,
  )
endforeach
