/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks for one name, and says while it is typed whether it will do. */

#pragma once

#include "model/snapshot/snapshot.h"

#include <gtk/gtk.h>

typedef struct {
  const char *title, *label, *button;
  const char *text;          /* to start with */
  const BrresGroup *choices; /* whose names are offered, or NULL */
  const char *option;        /* the label of a check box, or NULL */
  /* A remark on the text; or NULL, with the reason why it will not do. */
  char *(*check) (const char *text, gpointer data, GError **error);
  gpointer data;
} BrresPrompt;

/* The text, which the caller frees; NULL if it is cancelled. `checked` may be NULL if there is no
 * option. */
char *brres_prompt_run (GtkWindow *parent, const BrresPrompt *prompt, gboolean *checked);
