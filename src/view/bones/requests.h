/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The edits that change which bones there are and how they hang together, as the window asks for
 * them. */

#pragma once

#include "view/window.h"

/* Gives the actions Add and Duplicate their forms for bones. */
void brres_bones_set_forms (BrresWindow *window);

void brres_bones_ask_to_move (BrresWindow *window);
void brres_bones_ask_to_sort (BrresWindow *window);
/* Moves the selected bones under the one with index `parent`. */
void brres_bones_drop_on (BrresWindow *window, guint parent);
