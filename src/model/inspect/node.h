/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Why a node is as it is, and where a look-up goes wrong. */

#pragma once

#include "format/problem.h"
#include "model/inspect/walkthrough.h"

typedef struct {
  BrresInsertion insertion; /* its `id` is the deciding bit, and what a rebuild would give */
  gboolean is_inserted;     /* FALSE for the root, a duplicate, or where names are missing */
  char *reason;             /* in a sentence or two */
  guint16 *passing;         /* the named entries whose look-ups test it in the stored tree */
  guint n_passing;
} BrresExplanation;

/* The caller frees the result, which does not point into `group`. */
BrresExplanation *brres_explanation_new (const BrresGroup *group, guint node);
void brres_explanation_free (BrresExplanation *explanation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresExplanation, brres_explanation_free)

typedef struct {
  const char *key; /* interned; NULL if the problem hides no name */
  guint position;  /* in the BrresWalkthrough of `key`, where it first goes wrong */
} BrresReplay;

/* The look-up that best shows a problem of `group`. */
BrresReplay brres_problem_get_replay (const BrresProblem *problem, const BrresGroup *group);
