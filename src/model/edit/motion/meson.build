model_sources += files('import.c', 'outcome.c', 'scene-contents.c', 'scene-names.c')
edit_sources += files('add-motion.c', 'import-motion.c', 'replace-motion.c')
