view_sources = files(
  'application.c',
  'arrangement.c',
  'deferral.c',
  'settings.c',
  'start-page.c',
  'status-line.c',
  'tool-row.c',
  'window.c',
  'work-area.c',
)
subdir('actions')
subdir('animation')
subdir('bones')
subdir('bytes')
subdir('exchange')
subdir('games')
subdir('inspector')
subdir('learn')
subdir('panel')
subdir('project')
subdir('properties')
subdir('scene')
subdir('sidebar')
subdir('state')
subdir('textures')
subdir('materials')
subdir('objects')
subdir('timeline')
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
  dependencies: view_deps,
)
# Nothing refers to the resources, which register themselves.
view = declare_dependency(link_whole: view_lib, dependencies: view_deps)

# For a program that is not installed, which finds it through GSETTINGS_SCHEMA_DIR.
compiled_schema = custom_target(
  input: meson.project_source_root() / 'data' / app_id + '.gschema.xml',
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir=@OUTDIR@', meson.project_source_root() / 'data'],
)

brres_viewer = executable(
  'brres-viewer',
  'main.c',
  program_resources,
  link_depends: compiled_schema,
  dependencies: view,
  install: true,
  win_subsystem: 'windows',
)
