format_sources += files('motion.c', 'placement.c', 'player.c', 'poses.c', 'reduce.c', 'rig.c')
