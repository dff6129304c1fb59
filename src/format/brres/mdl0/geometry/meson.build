format_sources += files('geometry.c', 'material.c', 'mesh.c', 'skin.c', 'uv-transform.c')
