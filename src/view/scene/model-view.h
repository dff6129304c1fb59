/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A model in a picture of its own, for dialogs. It has its own camera, and selects nothing. */

#pragma once

#include "model/snapshot/snapshot.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_MODEL_VIEW (brres_model_view_get_type ())
G_DECLARE_FINAL_TYPE (BrresModelView, brres_model_view, BRRES, MODEL_VIEW, GtkBox)

GtkWidget *brres_model_view_new (void);

/* Loads the model off the main loop, and plays `animation` on it unless that is NULL. A NULL
 * `model` clears the picture. The snapshots need not be open, and it keeps references to them. */
void brres_model_view_show (BrresModelView *self, const GPtrArray *snapshots,
                            const BrresItem *model, const BrresItem *animation);
/* What it shows, or NULL while that is being loaded. */
const BrresItem *brres_model_view_get_model (BrresModelView *self);
