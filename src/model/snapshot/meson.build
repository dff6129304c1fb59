model_sources += files('nouns.c', 'path-holder.c', 'path.c', 'snapshot.c')
