format_sources += files(
  'choose.c',
  'compress.c',
  'external.c',
  'header.c',
  'lh-code.c',
  'lh-pack.c',
  'lh-unpack.c',
  'lz-pack.c',
  'lz-unpack.c',
  'match.c',
  'parse.c',
  'unpacker.c',
)
