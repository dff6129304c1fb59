format_sources += files(
  'assimp.c',
  'contents.c',
  'materials.c',
  'meshes.c',
  'read.c',
  'scene-folder.c',
)

# Only its headers are needed to build. The library is loaded when a scene file is met.
assimp_version = dependency('assimp', version: '>= 5.2').version().split('.')
configure_file(
  output: 'assimp-version.h',
  configuration: {
    'BRRES_ASSIMP_MAJOR': assimp_version[0].to_int(),
    'BRRES_ASSIMP_MINOR': assimp_version[1].to_int(),
  },
)
