/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A lesson: steps that each show something in a group and wait for the learner to act.
 * data/lessons/README.md describes the files. A lesson owns its steps and all that they point to.
 */

#pragma once

#include "model/teach/lessons/question.h"
#include "model/teach/lessons/stage.h"

enum {
  BRRES_MAX_CHOICES = 3,
};

/* What a step waits for, and what its answer is. Every answer is text. */
typedef enum {
  BRRES_GOAL_CONTINUE,
  BRRES_GOAL_STEP,    /* the position that the story has come to */
  BRRES_GOAL_RACE,    /* any name, to look up in the tree and in a plain list */
  BRRES_GOAL_ADD,     /* any new name */
  BRRES_GOAL_SELECT,  /* an entry's number */
  BRRES_GOAL_END,     /* the name of the entry at which the look-up of `key` ends */
  BRRES_GOAL_SIDE,    /* BRRES_ANSWER_LEFT or BRRES_ANSWER_RIGHT */
  BRRES_GOAL_ANY_BIT, /* the ID of any bit that tells `key` from `rival` */
  BRRES_GOAL_BIT,     /* the ID of the highest such bit */
  BRRES_GOAL_CHOICE,  /* an index in `choices` */
  BRRES_GOAL_NUMBER,
  BRRES_GOAL_MEND, /* an ID for the entry `pointed`, which is tried out in the file */
} BrresGoal;

typedef enum {
  BRRES_LESSON_TOP_DOWN,
  BRRES_LESSON_BY_LENGTH,
  BRRES_LESSON_COLUMN, /* only the steps of its story */
} BrresLessonLayout;

typedef struct {
  char *text;
  char *hint;  /* for a wrong answer; or NULL */
  char *reply; /* for the right one; or NULL */

  /* What to show as the step begins */
  const BrresStage *stage;
  BrresLessonLayout layout;
  guint pointed;     /* the entry that the text speaks of, or 0 */
  char *key, *rival; /* the names whose bits are on show, as bytes; or NULL */
  BrresStory *story; /* or NULL */
  guint position;
  BrresQuestion *question; /* if not NULL, its `asked` stands in for the moment at `position` */

  BrresGoal goal;
  guint target;   /* the right answer, where that is a number */
  char *solution; /* an answer that meets the goal */
  char *choices[BRRES_MAX_CHOICES + 1], *choice_replies[BRRES_MAX_CHOICES + 1]; /* end in NULL */
} BrresLessonStep;

typedef struct {
  char *title, *summary;
  GPtrArray *stages; /* BrresStage */
  BrresLessonStep *steps;
  guint n_steps;
} BrresLesson;

/* `sample` is the BRRES file for lessons that take place in a model. */
BrresLesson *brres_lesson_parse (GBytes *bytes, GBytes *sample, GError **error);
void brres_lesson_free (BrresLesson *lesson);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresLesson, brres_lesson_free)

/* Reads only the title and the summary, for a menu. The caller frees both. */
gboolean brres_lesson_read_heading (GBytes *bytes, char **title, char **summary, GError **error);

/* Sets `reply` to what the learner is told, which the caller frees. Every answer gets one, except
 * for a story that has not come far enough yet. */
BrresVerdict brres_lesson_step_judge (const BrresLessonStep *step, const char *answer,
                                      char **reply);
/* The stage as an answer to BRRES_GOAL_MEND leaves it, which the caller frees; NULL if the answer
 * is no ID. */
BrresStage *brres_lesson_step_try_id (const BrresLessonStep *step, const char *answer);
