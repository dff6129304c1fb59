format_sources += files(
  'arrays.c',
  'blends.c',
  'bones.c',
  'borrow.c',
  'boxes.c',
  'build.c',
  'compare.c',
  'empty.c',
  'encode.c',
  'needs.c',
  'objects.c',
  'values.c',
)
