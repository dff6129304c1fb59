/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The edits that change which bones there are and how they hang together, as the window asks for
 * them. Each needs a Bones group to be shown, and all but adding and sorting a selection in it. */

#pragma once

#include "view/window.h"

void brres_bones_ask_to_add (BrresWindow *window);
void brres_bones_ask_to_duplicate (BrresWindow *window);
void brres_bones_ask_to_move (BrresWindow *window);
void brres_bones_ask_to_remove (BrresWindow *window);
void brres_bones_ask_to_sort (BrresWindow *window);

/* Moves the selected bones under the one at an index. */
void brres_bones_drop_on (BrresWindow *window, guint parent);
