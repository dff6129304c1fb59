model_sources += files(
  'companions.c',
  'document.c',
  'extract-names.c',
  'extract.c',
  'nouns.c',
  'path-holder.c',
  'path.c',
  'save.c',
  'search.c',
  'snapshot.c',
)
