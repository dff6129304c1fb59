compress_helpers = declare_dependency(
  link_with: static_library('helpers', 'samples.c', dependencies: harness),
  dependencies: harness,
)

plain_tests += {
  'format/compress/corpus': compress_helpers,
  'format/compress/lh-code': compress_helpers,
  'format/compress/pack': compress_helpers,
  'format/compress/unpack': compress_helpers,
  'format/compress/wrappers': compress_helpers,
}
