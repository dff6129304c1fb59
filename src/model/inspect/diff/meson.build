model_sources += files('diff.c', 'digest.c', 'match.c')
