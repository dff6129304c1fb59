/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The steps that can be undone and redone, and the script lines of all that were taken. A file is
 * known here by the identity of its root part. Used by the workspace alone. */

#pragma once

#include "model/edit/plan.h"

typedef struct {
  char *title;
  /* BrresPart: of each file that it changes, the root that is not current. A snapshot's lists would
   * make each step as large as the file. */
  GPtrArray *others;
  GArray *commands; /* BrresCommandLine */
  BrresRef result;
} BrresHistoryStep;

typedef struct {
  GPtrArray *steps; /* BrresHistoryStep, oldest first */
  guint n_done;
  GPtrArray *settled; /* older steps that stay taken, kept for their script lines */
} BrresHistory;

void brres_history_init (BrresHistory *history);
void brres_history_clear (BrresHistory *history);

/* Adds a plan that has been applied, and drops the steps that could have been redone. */
void brres_history_add (BrresHistory *history, const BrresPlan *plan);

/* For a file that is closed or read anew. A step is undone in all of its files or in none, so those
 * that this file took part in can no longer be, and nor can the steps that lie behind them. */
void brres_history_forget (BrresHistory *history, BrresUid file);

/* Whether a step that was taken changed both files. */
gboolean brres_history_links (const BrresHistory *history, BrresUid a, BrresUid b);

/* The edits that were made in a file, as a script; NULL if there are none. The caller frees it. */
char *brres_history_get_script (const BrresHistory *history, BrresUid file);
