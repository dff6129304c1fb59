property_sources += files('array.c', 'member.c', 'object.c')
