model_sources += files('add.c', 'arrange.c', 'draft.c', 'numbers.c', 'remove.c', 'settings.c')
