teach_lib = static_library(
  'brres-teach',
  files(
    'dot.c',
    'figures.c',
    'lesson-goal.c',
    'lesson.c',
    'phrases.c',
    'placeholders.c',
    'practice.c',
    'question.c',
    'reorder.c',
    'story-insertion.c',
    'story-lookup.c',
    'story-replay.c',
    'story.c',
  ),
  dependencies: inspect,
)
teach = declare_dependency(link_with: teach_lib, dependencies: inspect)
