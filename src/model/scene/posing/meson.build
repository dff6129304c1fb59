model_sources += files('handles.c', 'posing.c')
