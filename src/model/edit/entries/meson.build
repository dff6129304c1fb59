model_sources += files('folder.c', 'insert.c', 'lost-names.c', 'paste.c', 'rename-together.c', 'renaming.c')
edit_sources += files(
  'rename.c',
  'substitute.c',
  'remove.c',
  'duplicate.c',
  'add.c',
  'add-copy.c',
  'replace.c',
  'set-node.c',
  'reorder.c',
)
