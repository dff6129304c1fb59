model_sources += files('companions.c', 'document.c', 'extract-names.c', 'extract.c', 'save.c')
