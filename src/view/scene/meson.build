view_sources += files(
  'commands.c',
  'failure-list.c',
  'figure.c',
  'loading-bar.c',
  'loading.c',
  'model-area.c',
  'page.c',
  'preview.c',
)
subdir('camera')
subdir('gl')
