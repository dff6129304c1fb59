/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The page that shows a model as the game would bind it. */

#pragma once

#include "view/window.h"

void brres_preview_install (BrresWindow *window);

/* Goes to a frame of its animation, if the page is on screen. */
void brres_preview_show_frame (BrresWindow *window, double frame);

/* Acts on --preview and its options, once the files are open and the window is shown. With --export
 * it writes the picture, and the program then quits. */
gboolean brres_preview_apply_options (BrresWindow *window, GVariantDict *given, GError **error);
