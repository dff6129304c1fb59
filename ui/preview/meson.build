preview_resources = gnome.compile_resources(
  'preview-resources',
  'preview.gresource.xml',
  c_name: 'brres_preview',
)
