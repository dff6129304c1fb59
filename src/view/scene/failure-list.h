/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lists what a scene lacks. Activating a row shows the look-up that fails. */

#pragma once

#include "model/scene/scene.h"
#include "view/window.h"

/* `scene` may be NULL. Returns the number of rows. */
guint brres_failure_list_fill (GtkListBox *list, const BrresModelScene *scene);
/* Goes to the failure of a row. `scene` is the one that the list was filled from. */
void brres_failure_list_follow (BrresWindow *window, const BrresModelScene *scene,
                                GtkListBoxRow *row);
