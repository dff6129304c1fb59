json_glib = dependency('json-glib-1.0', include_type: 'system')

foreach name, dependencies : {'contract': json_glib, 'examples': []}
  test(
    'cli-' + name,
    executable('test-cli-' + name, name + '.c', dependencies: [harness, dependencies]),
    depends: brres,
    env: harness_env + {'BRRES_DOCS': meson.project_source_root() / 'docs'},
    protocol: 'tap',
    suite: 'cli',
    timeout: 180,
  )
endforeach
