compress_lib = static_library(
  'brres-compress',
  files(
    'choose.c',
    'compress.c',
    'header.c',
    'lh-code.c',
    'lh-pack.c',
    'lh-unpack.c',
    'lz-pack.c',
    'lz-unpack.c',
    'match.c',
    'parse.c',
    'unpacker.c',
  ),
  dependencies: format_base,
)
compress = declare_dependency(link_with: compress_lib, dependencies: format_base)
