/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A moment of a story turned into a question, and the judging of answers. Quizzes and lessons both
 * ask these. A question owns all that it points to, and may outlive its story. */

#pragma once

#include "model/teach/story.h"

/* An answer is text: a number as typed, or for a side the bit that leads there. */
#define BRRES_ANSWER_LEFT "0"
#define BRRES_ANSWER_RIGHT "1"

typedef enum {
  BRRES_VERDICT_NONE, /* nothing to judge yet, as with text that is not a number */
  BRRES_VERDICT_WRONG,
  BRRES_VERDICT_RIGHT,
} BrresVerdict;

/* Takes decimal, hexadecimal after 0x, and the words from zero to twenty. */
gboolean brres_answer_read (const char *answer, guint *number);
/* The reply to text that is not the number or the side that was asked for. The caller frees it. */
char *brres_answer_ask_again (const char *answer, gboolean wants_side);
BrresVerdict brres_answer_judge (const char *answer, guint expected);

typedef struct {
  BrresMoment *asked;    /* gives the bits to work with, but not the answer */
  BrresMoment *revealed; /* to show afterwards */
  char *prompt;
  guint answer;
  char *explanation; /* of the answer, with the bits */
} BrresQuestion;

/* At BRRES_PHASE_TEST it asks for the side, and at BRRES_PHASE_RIVAL for the new ID; at any other
 * position it is NULL. */
BrresQuestion *brres_question_new (const BrresStory *story, guint position);
void brres_question_free (BrresQuestion *question);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresQuestion, brres_question_free)
