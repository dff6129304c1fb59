property_sources += files('animation.c', 'scene-item.c')
