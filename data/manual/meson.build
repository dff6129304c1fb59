docdir = datadir / 'doc' / meson.project_name()
install_subdir(meson.project_source_root() / 'docs', install_dir: docdir, strip_directory: true)

foreach name, program : {'brres': brres, 'brres-viewer': brres_viewer}
  custom_target(
    input: ['fill-page.py', name + '.1.in'],
    output: name + '.1',
    command: [python, '@INPUT@', program, meson.project_version(), get_option('prefix') / docdir],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
  install_data('completion.bash', rename: name, install_dir: datadir / 'bash-completion/completions')
endforeach
