view_sources = files(
  'application.c',
  'deferral.c',
  'settings.c',
  'stage.c',
  'start-page.c',
  'window.c',
)
subdir('actions')
subdir('animation')
subdir('bones')
subdir('bytes')
subdir('inspector')
subdir('learn')
subdir('scene')
subdir('sidebar')
subdir('state')
subdir('textures')
subdir('tree')
subdir('widgets')

view_deps = [
  draw,
  model,
  gtk,
  dependency('atk', version: '>= 2.46', include_type: 'system'),
  dependency('epoxy', include_type: 'system'),
  dependency('graphene-1.0', include_type: 'system'),
]
view_lib = static_library(
  'brres-view',
  view_sources,
  resources,
  c_args: '-DBRRES_SCHEMADIR="@0@"'.format(get_option('prefix') / datadir / 'glib-2.0/schemas'),
  dependencies: view_deps,
)
# Nothing refers to the resources, which register themselves.
view = declare_dependency(link_whole: view_lib, dependencies: view_deps)

# Beside the program, which finds it there until it is installed.
compiled_schema = custom_target(
  input: meson.project_source_root() / 'data' / app_id + '.gschema.xml',
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir=@OUTDIR@', meson.project_source_root() / 'data'],
)

brres_viewer = executable(
  'brres-viewer',
  'main.c',
  link_depends: compiled_schema,
  dependencies: view,
  install: true,
)
