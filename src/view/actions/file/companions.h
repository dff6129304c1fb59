/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Brings the companions of an open file into the workspace, off the main loop. */

#pragma once

#include "model/edit/workspace.h"

#include <gtk/gtk.h>

/* Reads those files of the scope of `file` that are new or have changed on disk. FALSE if the user
 * cancels that, or does not want to go on without one that cannot be read. */
gboolean brres_read_companions (GtkWindow *window, BrresWorkspace *workspace,
                                const BrresSnapshot *file);

/* Reads just the other half of the document's pair, if it has one that has not been read. */
void brres_read_pair (GtkWindow *window, BrresWorkspace *workspace, const BrresDocument *document);
