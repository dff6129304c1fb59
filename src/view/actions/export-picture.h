/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pictures of the shown tree and its story, for a file or the clipboard. The actions draw it as the
 * canvas does: in the same form, with the same folds. */

#pragma once

#include "view/window.h"

void brres_export_picture_install (BrresWindow *window);

/* Draws the whole tree, or a trace as a column unless `layout` is by length. Needs no display.
 * Another thread may call it while the view is left alone. */
gboolean brres_export_tree (BrresView *view, BrresLayoutKind layout, const char *path,
                            BrresProgress *progress, GError **error);
