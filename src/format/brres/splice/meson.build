format_sources += files('block.c', 'relayout.c', 'splice.c', 'survey.c')
format_sources += files('scene.c', 'scene-values.c', 'user-data.c')
