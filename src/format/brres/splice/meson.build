format_sources += files('block.c', 'relayout.c', 'splice.c', 'survey.c')
