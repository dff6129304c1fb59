/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A list of entries from anywhere in the open files, each of which can be jumped to. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_TARGET_LIST (brres_target_list_get_type ())
G_DECLARE_FINAL_TYPE (BrresTargetList, brres_target_list, BRRES, TARGET_LIST, GtkTreeView)

/* Keeps a reference to the view. */
void brres_target_list_set_view (BrresTargetList *self, BrresView *view);

/* Takes over an array of BrresTarget in the current snapshots; NULL for none. */
void brres_target_list_set_targets (BrresTargetList *self, GArray *targets);
