/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lists what a preview lacks. Activating a row shows the look-up that fails. */

#pragma once

#include "model/preview/preview.h"
#include "view/window.h"

/* `preview` may be NULL. Returns the number of rows. */
guint brres_failure_list_fill (GtkListBox *list, const BrresPreview *preview);
/* Goes to the failure of a row. `preview` is the one that the list was filled from. */
void brres_failure_list_follow (BrresWindow *window, const BrresPreview *preview,
                                GtkListBoxRow *row);
