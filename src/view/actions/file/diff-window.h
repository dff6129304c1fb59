/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How two files differ, in a window beside the main one. Choosing a difference shows its place. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

/* Compares off the main loop, and shows the result. The window keeps its own references. */
void brres_diff_window_show (GtkWindow *parent, BrresView *view, const BrresSnapshot *before,
                             const BrresSnapshot *after);
