# The fuzz targets use this too.
rewriting = declare_dependency(sources: files('rewriting.c'))
judging = [rewriting, declare_dependency(sources: files('judging.c'))]

plain_tests += {
  'format/brres/geometry': [],
  'format/brres/model-edits': judging,
  'format/brres/oddities': [],
  'format/brres/round-trip': judging,
  'format/brres/track-edits': judging,
}
