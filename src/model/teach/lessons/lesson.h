/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A lesson: a small group, and steps that each show something in it and wait for the learner to
 * act. data/lessons/README.md describes the files. A lesson owns its steps and all that they point
 * to. */

#pragma once

#include "model/teach/lessons/question.h"

typedef enum {
  BRRES_GOAL_CONTINUE,
  BRRES_GOAL_SELECT, /* an entry */
  BRRES_GOAL_TYPE,   /* a key */
  BRRES_GOAL_STEP,   /* to a position of the step's story */
  BRRES_GOAL_SIDE,   /* answer BRRES_ANSWER_LEFT or BRRES_ANSWER_RIGHT */
  BRRES_GOAL_NUMBER,
} BrresGoal;

typedef enum {
  BRRES_LESSON_TOP_DOWN,
  BRRES_LESSON_BY_LENGTH,
  BRRES_LESSON_COLUMN, /* only the steps of its story */
} BrresLessonLayout;

/* What the learner has done so far; the strings are borrowed. Each goal looks at only one field. */
typedef struct {
  guint cursor;
  const char *key; /* bytes, or NULL */
  guint position;
  const char *answer; /* the one just given, "" for Continue, or NULL for none */
} BrresAttempt;

typedef struct {
  char *text;
  char *hint; /* for a wrong answer; NULL if the goal takes none */

  /* What to show as the step begins */
  BrresLessonLayout layout;
  guint selected;    /* 0 for none */
  BrresStory *story; /* NULL for none, and an empty name field */
  guint position;
  BrresQuestion *question; /* if not NULL, its `asked` stands in for the moment at `position` */

  BrresGoal goal;
  guint target;      /* the entry, position, side or number */
  char *target_text; /* the key, or the answer */
} BrresLessonStep;

typedef struct {
  char *title, *summary;
  BrresGroup *group; /* for brres_document_new_scratch(), which keeps a broken tree as it is */
  BrresLessonStep *steps;
  guint n_steps;
} BrresLesson;

BrresLesson *brres_lesson_parse (GBytes *bytes, GError **error);
void brres_lesson_free (BrresLesson *lesson);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresLesson, brres_lesson_free)

/* Only an answer can be wrong. Any other goal gives BRRES_VERDICT_NONE until it is met. */
BrresVerdict brres_lesson_step_judge (const BrresLessonStep *step, BrresAttempt attempt);
