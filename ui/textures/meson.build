texture_resources = gnome.compile_resources(
  'texture-resources',
  'textures.gresource.xml',
  c_name: 'brres_textures',
)
