/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks how an image is to be stored, and shows the result beside it. */

#pragma once

#include "model/edit/rules.h"
#include "model/textures/trial.h"

#include <gtk/gtk.h>

/* The caller owns every field, and keeps the snapshot of `holder` alive. */
typedef struct {
  const char *title, *verb; /* the dialog's, and its default button's */
  const BrresImage *image;
  BrresTrial *trial;       /* of that image */
  const BrresItem *holder; /* where a new texture goes, if its name has to be checked */
  char *name;              /* as text, both to start with and as the answer; NULL for none */
  BrresEncoding encoding;  /* the answer */
} BrresImportQuestion;

#define BRRES_TYPE_IMPORT_DIALOG (brres_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (BrresImportDialog, brres_import_dialog, BRRES, IMPORT_DIALOG, GtkDialog)

/* FALSE if it was cancelled. */
gboolean brres_import_dialog_run (GtkWindow *parent, BrresImportQuestion *question);
