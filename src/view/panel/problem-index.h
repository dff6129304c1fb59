/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The problems of the open files and the project, the one that is chosen, and the actions that go
 * through them and repair them. It emits "changed" when the list is new, and "chosen" when one is
 * to be shown. */

#pragma once

#include "model/project/places.h"
#include "view/state/view.h"

#include <gtk/gtk.h>

typedef struct {
  const BrresProblem *problem;
  const BrresSnapshot *snapshot;      /* if it was found in an open file; else NULL, and */
  const BrresIndexedProblem *indexed; /* this is where the index of `place` has it */
  BrresProjectPlace place;            /* with a snapshot, just its path and label are set */
} BrresListedProblem;

#define BRRES_TYPE_PROBLEM_INDEX (brres_problem_index_get_type ())
G_DECLARE_FINAL_TYPE (BrresProblemIndex, brres_problem_index, BRRES, PROBLEM_INDEX, GObject)

/* Adds the actions to `window`, which must outlast every use of the result. */
BrresProblemIndex *brres_problem_index_new (GtkWindow *window, BrresView *view);

/* BrresListedProblem elements, by file and with the worst first. Notes are among them only while
 * the user asks for that. The array is borrowed until the next "changed". */
const GArray *brres_problem_index_get_listed (BrresProblemIndex *self);
guint brres_problem_index_count_errors (BrresProblemIndex *self);
guint brres_problem_index_count_notes (BrresProblemIndex *self);
/* Such as "2 errors". The caller frees it. */
char *brres_problem_index_describe_errors (BrresProblemIndex *self);

/* An index of the listed problems, or -1. */
int brres_problem_index_get_chosen (BrresProblemIndex *self);
/* Chooses one, opens its file if need be, goes to it, and traces the look-up that it spoils. */
void brres_problem_index_show (BrresProblemIndex *self, guint index);
/* The same for the first problem of a group, if it has one. */
void brres_problem_index_show_first_in (BrresProblemIndex *self, const BrresItem *item);
/* Chooses a file's first error and goes to it, with no trace yet. Returns it, or NULL if none. */
const BrresProblem *brres_problem_index_open_on_error (BrresProblemIndex *self,
                                                       const BrresSnapshot *file);
