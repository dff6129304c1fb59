/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The line at the foot of the window: whether the game finds the group's names, or else a notice,
 * and the number of problems. */

#pragma once

#include "view/panel/problem-index.h"

#define BRRES_TYPE_STATUS_LINE (brres_status_line_get_type ())
G_DECLARE_FINAL_TYPE (BrresStatusLine, brres_status_line, BRRES, STATUS_LINE, GtkBox)

/* Keeps references to the view and the problems. */
void brres_status_line_set_view (BrresStatusLine *self, BrresView *view,
                                 BrresProblemIndex *problems, GActionMap *actions);
/* A lesson or a quiz may ask how many names the game misses, so the line then keeps that back. */
void brres_status_line_set_coaching (BrresStatusLine *self, gboolean is_coaching);
/* For brres_notices_add(). The status line owns it. */
GtkBox *brres_status_line_get_notices (BrresStatusLine *self);
