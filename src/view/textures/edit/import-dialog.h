/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks how an image is to be stored, and shows the result beside it. */

#pragma once

#include "model/edit/textures/edit.h"
#include "model/textures/look.h"

#include <gtk/gtk.h>

typedef struct {
  const char *title, *verb; /* the dialog's, and its default button's */
  const BrresImage *image;
  BrresLook former;        /* the texture that it replaces, if any */
  const BrresItem *holder; /* where a new texture goes, if it needs a name */
  char *name;              /* as text, both to start with and as the answer */
  BrresWishes wishes;      /* the answer */
} BrresImportQuestion;

#define BRRES_TYPE_IMPORT_DIALOG (brres_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (BrresImportDialog, brres_import_dialog, BRRES, IMPORT_DIALOG, GtkDialog)

/* FALSE if it was cancelled. */
gboolean brres_import_dialog_run (GtkWindow *parent, BrresImportQuestion *question);
