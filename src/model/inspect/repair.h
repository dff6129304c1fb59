/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Repairing one problem. brres_edit_repair() of model/edit.h does the same for all in an item. */

#pragma once

#include "model/edit.h"

/* Whether repair has a cure for problems of this kind. A plan may still have to leave one. */
gboolean brres_problem_has_cure (const BrresProblem *problem);

/* `problem` is of the file's version in `plan->after`. IDs, links and link lists are only mended
 * together, so a problem with those repairs its whole group. */
gboolean brres_edit_repair_problem (BrresPlan *plan, const BrresProblem *problem, GError **error);
