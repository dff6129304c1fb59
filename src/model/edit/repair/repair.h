/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Repairing one problem, for those who list problems. */

#pragma once

#include "model/edit/edit.h"

/* Whether repair has a cure for problems of this kind. A plan may still have to leave one. */
gboolean brres_problem_has_cure (const BrresProblem *problem);

/* The edit that repairs one of the problems of `file`. The caller owns it. */
BrresEdit *brres_edit_new_repair (const BrresSnapshot *file, const BrresProblem *problem);
