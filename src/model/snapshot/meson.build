model_sources += files('nouns.c', 'path-holder.c', 'path.c', 'search.c', 'snapshot.c')
