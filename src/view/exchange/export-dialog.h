/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks for the format of a model's export, and for the animations that go with it. */

#pragma once

#include "model/snapshot/snapshot.h"

#include <gtk/gtk.h>

/* `chosen` has those of the `offered` animations (BrresItem) that are ticked, before and after.
 * Returns the format's extension, such as ".glb", for the caller to free; NULL when cancelled. */
char *brres_export_dialog_run (GtkWindow *parent, const BrresItem *model, const GPtrArray *offered,
                               GPtrArray *chosen);
