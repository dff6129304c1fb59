base_sources += files(
  'disk.c', 'folder.c', 'library.c', 'memory.c', 'path.c', 'process.c', 'replacement.c', 'walk.c',
)
base_sources += files(is_windows ? 'native-windows.c' : 'native-unix.c')
