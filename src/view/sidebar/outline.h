/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The project's folders and files, and the open files down to their groups, with sizes, counts and
 * an icon for errors. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_OUTLINE (brres_outline_get_type ())
G_DECLARE_FINAL_TYPE (BrresOutline, brres_outline, BRRES, OUTLINE, GtkTreeView)

/* Call it once. The outline keeps a reference to the view. */
void brres_outline_set_view (BrresOutline *self, BrresView *view);
