property_sources += files('member.c', 'object.c')
