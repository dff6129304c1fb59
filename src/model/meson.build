model_sources = []
# Each of these declares one edit, and the help lists them in this order.
edit_sources = []
# Each of these declares the properties of one kind of entry.
property_sources = []

subdir('snapshot')
subdir('games')
subdir('references')
subdir('document')
subdir('textures')
subdir('preview')
subdir('shading')
subdir('exchange')
subdir('edit')
subdir('properties')
subdir('command')
subdir('scene')
subdir('inspect')
subdir('size')
subdir('index')
subdir('project')
subdir('teach')

edit_types = []
foreach source : edit_sources
  edit_types += 'DO (brres_@0@_edit)'.format(import('fs').stem(source).underscorify())
endforeach
property_tables = []
foreach source : property_sources
  property_tables += 'DO (brres_@0@_properties)'.format(import('fs').stem(source).underscorify())
endforeach
configure_file(
  input: 'property-tables.h.in',
  output: 'property-tables.h',
  configuration: {'PROPERTY_TABLES': ' '.join(property_tables)},
)
configure_file(
  input: 'edit-types.h.in',
  output: 'edit-types.h',
  configuration: {'EDIT_TYPES': ' '.join(edit_types)},
)

model_deps = [format, gobject]
model_lib = static_library(
  'brres-model',
  [model_sources, edit_sources, property_sources],
  dependencies: model_deps,
)
model = declare_dependency(link_with: model_lib, dependencies: model_deps)
