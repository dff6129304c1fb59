/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The problems of all open files. Choosing one shows it, and replays the look-up that it spoils. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_PROBLEM_LIST (brres_problem_list_get_type ())
G_DECLARE_FINAL_TYPE (BrresProblemList, brres_problem_list, BRRES, PROBLEM_LIST, GtkBox)

/* Adds the actions next-problem, previous-problem, show-notes, repair-problem, repair-group and
 * repair-file. */
void brres_problem_list_set_view (BrresProblemList *self, BrresView *view, GActionMap *actions);
