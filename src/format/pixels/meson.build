format_sources += files(
  'choose.c',
  'cmpr.c',
  'decode.c',
  'encode.c',
  'image.c',
  'palette.c',
  'png.c',
  'store.c',
  'texture.c',
)
foreach name : ['imagequant', 'libdeflate', 'spng', 'stb']
  format_deps += dependency(name, include_type: 'system')
endforeach
