view_sources += files('dialogs.c', 'job.c')
