/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The page that shows a model as the game would bind it. */

#pragma once

#include "view/window.h"

void brres_preview_install (BrresWindow *window);

/* The frame that is being worked on, which the page and the timeline both follow and set. It stands
 * still while an animation plays. The window owns it. */
GtkAdjustment *brres_window_get_frame_cursor (BrresWindow *window);

/* Acts on --preview and its options, once the files are open and the window is shown. With --export
 * it writes the picture, and the program then quits. */
gboolean brres_preview_apply_options (BrresWindow *window, GVariantDict *given, GError **error);
