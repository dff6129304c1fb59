view_sources += files('choosers.c', 'dialogs.c', 'job.c')
