view_sources += files(
  'caption.c',
  'commands.c',
  'failure-list.c',
  'figure.c',
  'loading-bar.c',
  'loading.c',
  'model-area.c',
  'model-view.c',
  'page-selection.c',
  'page.c',
  'preview.c',
)
subdir('camera')
subdir('gl')
subdir('posing')
