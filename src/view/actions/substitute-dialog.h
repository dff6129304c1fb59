/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Find and replace in the names of the selected entries, or of the whole group, with a preview. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

void brres_substitute_dialog_run (GtkWindow *window, BrresView *view);
