resources = gnome.compile_resources(
  'resources',
  'brres.gresource.xml',
  c_name: 'brres',
  source_dir: [meson.project_source_root() / 'data', meson.project_build_root() / 'data' / 'sample'],
  dependencies: sample_brres,
)

lesson_folder = meson.project_source_root() / 'data' / 'lessons'
resources += gnome.compile_resources(
  'lessons',
  lesson_folder / 'lessons.gresource.xml',
  c_name: 'brres_lessons',
  source_dir: lesson_folder,
)
