canvas = [judging, declare_dependency(sources: files('canvas.c', 'swatches.c'))]
driver_env += {'BRRES_PICTURES': meson.current_source_dir() / 'pictures'}

window_tests += {
  'view/shading/emulator': [canvas, declare_dependency(sources: files('features.c'))],
  'view/shading/real-files': canvas,
  'view/shading/renderer': canvas,
  'view/shading/scenes': canvas,
}
