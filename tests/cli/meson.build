plain_tests += {
  'cli/check': [],
  'cli/contract': dependency('json-glib-1.0', include_type: 'system'),
  'cli/examples': [],
  'cli/companions': [],
  'cli/options': [],
  'cli/projects': [],
}
