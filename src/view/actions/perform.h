/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes an edit from request to applied: plan it off the main loop, ask what needs asking, show the
 * plan if it reaches beyond one entry, apply it and show the result. */

#pragma once

#include "model/command/verbs.h"
#include "view/state/view.h"

#include <gtk/gtk.h>

typedef enum {
  BRRES_REVIEW_IF_FAR_REACHING,
  BRRES_REVIEW_ALWAYS,
  BRRES_REVIEW_NEVER,
  /* For edits that the user sees happen, such as a drag. The selection also stays where it is. */
  BRRES_REVIEW_IF_WARNED,
} BrresReviewPolicy;

/* Whether it was applied. The edit stays the caller's. */
gboolean brres_perform (GtkWindow *window, BrresView *view, const BrresEdit *edit,
                        BrresReviewPolicy review);
/* The same for BrresEdit elements in one scope, as one undo step. */
gboolean brres_perform_all (GtkWindow *window, BrresView *view, const GPtrArray *edits,
                            BrresReviewPolicy review);

/* The last step alone, for a dialog that has a finished plan: applies it and shows the result. */
gboolean brres_apply_plan (GtkWindow *window, BrresView *view, BrresPlan *plan);

/* Says why an edit cannot be made, and offers a scratch copy where that would help. */
void brres_explain_refusal (GtkWindow *window, const GError *error);
