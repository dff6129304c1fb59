view_sources = files(
  'accessibility.c',
  'actions.c',
  'analysis.c',
  'application.c',
  'bytes-page.c',
  'canvas-input.c',
  'canvas-viewport.c',
  'canvas.c',
  'coach-bar.c',
  'context-menu.c',
  'creating.c',
  'dialogs.c',
  'diff-window.c',
  'editing.c',
  'extracting.c',
  'help.c',
  'hex-view.c',
  'inspector.c',
  'job.c',
  'key-strip.c',
  'labels.c',
  'lessons.c',
  'marks.c',
  'name-editor.c',
  'narration.c',
  'navigating.c',
  'node-fields.c',
  'notices.c',
  'opening.c',
  'outline.c',
  'perform.c',
  'picturing.c',
  'practising.c',
  'problem-list.c',
  'recent.c',
  'remembering.c',
  'row-model.c',
  'saving.c',
  'sidebar.c',
  'stage.c',
  'start-page.c',
  'stepper.c',
  'substitute-dialog.c',
  'table.c',
  'target-list.c',
  'theme.c',
  'view-selection.c',
  'view-story.c',
  'view.c',
  'watching.c',
  'why-panel.c',
  'window.c',
)
atk = dependency('atk', version: '>= 2.46', include_type: 'system')
view_deps = [draw, teach, atk, gtk, libm]
subdir('bones')
subdir('textures')
subdir('preview')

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
