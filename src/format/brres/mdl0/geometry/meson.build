format_sources += files('billboard.c', 'geometry.c', 'material.c', 'mesh.c', 'skin.c', 'uv-transform.c')
