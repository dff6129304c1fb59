plain_tests += {
  'model/edit/textures/edits': [],
  'model/edit/textures/files': dependency('gdk-pixbuf-2.0', include_type: 'system'),
  'model/edit/textures/layers': [],
  'model/edit/textures/palettes': [],
  'model/edit/textures/runs': [],
}
