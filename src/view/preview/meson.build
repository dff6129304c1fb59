view_sources += files(
  'commands.c',
  'failure-list.c',
  'loading-bar.c',
  'loading.c',
  'model-area.c',
  'page.c',
  'photograph.c',
  'preview.c',
  'program.c',
  'renderer.c',
  'transport.c',
  'upload.c',
)
view_sources += preview_resources
view_deps += [
  dependency('epoxy', include_type: 'system'),
  dependency('graphene-1.0', include_type: 'system'),
]
