model_sources += files('glsl.c', 'pixel-shader.c', 'state.c', 'uniforms.c', 'vertex-shader.c')
