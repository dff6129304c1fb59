foreach file : [
  ['.desktop', 'desktop', 'applications'],
  ['.metainfo.xml', 'xml', 'metainfo'],
  ['.xml', 'xml', 'mime/packages'],
]
  i18n.merge_file(
    input: app_id + file[0] + '.in',
    output: app_id + file[0],
    type: file[1],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: datadir / file[2],
  )
endforeach

install_subdir('../icons', install_dir: datadir / 'icons/hicolor', strip_directory: true)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
