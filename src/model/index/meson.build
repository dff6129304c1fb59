model_sources += files('file-index.c', 'search.c', 'survey.c')
