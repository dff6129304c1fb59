# The icon, the version and the manifest that both programs carry on Windows.
icon_sides = ['16', '24', '32', '48', '64', '256']
icon_pictures = []
foreach side : icon_sides
  icon_pictures += custom_target(
    input: '../icons/scalable/apps' / app_id + '.svg',
    output: 'icon-@0@.png'.format(side),
    command: [find_program('rsvg-convert'), '--width', side, '--output', '@OUTPUT@', '@INPUT@'],
  )
endforeach
icon = custom_target(
  input: icon_pictures,
  output: 'brres-viewer.ico',
  command: [find_program('icotool'), '--create', '--output', '@OUTPUT@', '@INPUT@'],
)

program_resources = import('windows').compile_resources(
  configure_file(
    input: 'programs.rc.in',
    output: 'programs.rc',
    configuration: {
      'VERSION': meson.project_version(),
      'VERSION_NUMBERS': meson.project_version().replace('.', ','),
    },
  ),
  depends: icon,
  depend_files: 'programs.manifest',
  include_directories: include_directories('.'),
)
