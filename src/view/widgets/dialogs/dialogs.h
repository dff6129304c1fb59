/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The questions that the window asks. Each returns once it is answered. No text is markup. */

#pragma once

#include "model/edit/plan.h"

#include <gtk/gtk.h>

/* Says nothing of a cancellation. */
void brres_tell_error (GtkWindow *parent, const char *title, const GError *error);

/* Stands before the label of a choice that loses something. */
#define BRRES_DESTRUCTIVE ""

/* Offers Cancel and the buttons, up to NULL. Returns the number of the chosen button, from 1; 0 for
 * Cancel. The last that is not destructive is the default. */
int brres_ask (GtkWindow *parent, const char *title, const char *detail,
               ...) G_GNUC_NULL_TERMINATED;

typedef enum {
  BRRES_DECISION_CANCEL,
  BRRES_DECISION_APPLY,
  BRRES_DECISION_ALTERNATIVE,
} BrresDecision;

/* A widget that lists BrresLine elements, and wraps them at `width` characters or more. */
GtkWidget *brres_plan_lines_new (const GArray *lines, int width);

/* Shows what a plan will change. `alternative` labels a third button, or is NULL. */
BrresDecision brres_review_plan (GtkWindow *parent, const BrresPlan *plan, const char *alternative);

/* The caller frees these results, which are NULL when cancelled. `folder` and `name` are where to
 * start, and may be NULL. */
GStrv brres_choose_files (GtkWindow *parent, const char *title, const char *folder,
                          gboolean several, gboolean ours_first);
char *brres_choose_save_path (GtkWindow *parent, const char *title, const char *folder,
                              const char *name);
char *brres_choose_folder (GtkWindow *parent, const char *title, const char *folder);

/* brres_choose_files() in two halves, to add filters between. The second destroys the dialog. */
GtkFileChooser *brres_chooser_new (GtkWindow *parent, const char *title, const char *folder,
                                   gboolean several);
GStrv brres_chooser_run (GtkFileChooser *chooser);

/* The file dialog's default filter. */
GtkFileFilter *brres_file_filter_new (void);
/* Adds a pattern such as *.png, to match in any case. */
void brres_file_filter_add (GtkFileFilter *filter, const char *pattern);
