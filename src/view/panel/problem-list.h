/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The list of problems with their whole messages, and the buttons that repair them. */

#pragma once

#include "view/panel/problem-index.h"

#define BRRES_TYPE_PROBLEM_LIST (brres_problem_list_get_type ())
G_DECLARE_FINAL_TYPE (BrresProblemList, brres_problem_list, BRRES, PROBLEM_LIST, GtkBox)

/* Keeps references to both. */
GtkWidget *brres_problem_list_new (BrresProblemIndex *problems, BrresView *view);
