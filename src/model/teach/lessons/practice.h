/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An endless quiz on any group. It asks, takes one answer, gives feedback, and then moves on. It
 * holds a reference to its group. */

#pragma once

#include "model/teach/lessons/question.h"

typedef enum {
  BRRES_PRACTICE_TURNS, /* each turn of a look-up: BRRES_ANSWER_LEFT or BRRES_ANSWER_RIGHT */
  BRRES_PRACTICE_IDS,   /* the ID that a new name will get */
} BrresPracticeKind;

typedef struct {
  guint n_right, n_answered;
  guint streak; /* right answers since the last wrong one */
} BrresScore;

typedef struct BrresPractice BrresPractice;

/* The same seed asks the same questions. Refuses turns where no look-up makes one, and IDs in a
 * full group. */
BrresPractice *brres_practice_new (const BrresGroup *group, BrresPracticeKind kind, guint32 seed,
                                   GError **error);
void brres_practice_free (BrresPractice *practice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresPractice, brres_practice_free)

/* The practice owns what the next four return, which lasts until brres_practice_advance(). */
const char *brres_practice_get_prompt (const BrresPractice *practice);
/* It hides the answer until one is given. */
const BrresMoment *brres_practice_get_moment (const BrresPractice *practice);
/* The story that the moment is from. */
const BrresStory *brres_practice_get_story (const BrresPractice *practice);
/* Whether the answer was right, and why; NULL while the question is open. */
const char *brres_practice_get_feedback (const BrresPractice *practice);

/* Changes nothing and returns BRRES_VERDICT_NONE if `answer` is not a number or a side, or if the
 * question has been answered already. */
BrresVerdict brres_practice_answer (BrresPractice *practice, const char *answer);
/* Asks the next question. One that had no answer does not count. */
void brres_practice_advance (BrresPractice *practice);

BrresScore brres_practice_get_score (const BrresPractice *practice);
