subdir('sample')
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
