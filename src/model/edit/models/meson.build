model_sources += files('images.c', 'materials.c', 'new-material.c', 'report.c', 'scene-import.c')
edit_sources += files('add-mesh.c', 'add-model.c', 'replace-mesh.c', 'replace-model.c')
