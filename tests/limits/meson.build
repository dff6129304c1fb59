limits_helpers = declare_dependency(
  link_with: static_library('helpers', 'capped.c', 'forge.c', dependencies: harness),
  dependencies: harness,
)

plain_tests += {
  'limits/multipliers': limits_helpers,
  'limits/stated': limits_helpers,
}
