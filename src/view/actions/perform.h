/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes an edit from request to applied: plan it off the main loop, ask what needs asking, show the
 * plan if it reaches beyond one entry, apply it and show the result. */

#pragma once

#include "model/edit/edit.h"
#include "view/state/view.h"

#include <gtk/gtk.h>

typedef enum {
  BRRES_REVIEW_IF_FAR_REACHING,
  BRRES_REVIEW_ALWAYS,
  BRRES_REVIEW_NEVER,
} BrresReviewPolicy;

typedef struct BrresRequest BrresRequest;

struct BrresRequest {
  gboolean (*plan) (const BrresRequest *request, BrresPlan *plan, GError **error);
  BrresRef ref;
  const GArray *refs;
  const char *text, *replacement;
  const char *const *paths;
  gconstpointer data;
  BrresRenameFlags flags; /* answers add to them */
  BrresConsent consents;  /* likewise */
  BrresReviewPolicy review;
  /* Another way to make the edit, as a third button of the review. */
  struct {
    const char *(*label) (const BrresRequest *request); /* asked after `plan`; NULL for no button */
    BrresReviewPolicy review;
    gboolean is_taken; /* for `plan` to read */
  } alternative;
};

/* Whether it was applied. */
gboolean brres_perform (GtkWindow *window, BrresView *view, BrresRequest request);

/* Says why an edit cannot be made, and offers a scratch copy where that would help. */
void brres_explain_refusal (GtkWindow *window, const GError *error);
