/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The verbs of all edits, and the choice among the types that share one: `remove` means one thing
 * for a bone and another for a file. Every type is static. */

#pragma once

#include "model/edit-types.h"

/* Every type, in the order of the help; NULL past the last. */
const BrresEditType *brres_edit_types_get (guint n);
/* The general type of a verb, or NULL. */
const BrresEditType *brres_verb_find (const char *verb);
/* Such as "PATH NEW", for a general type. The caller frees it. */
char *brres_verb_get_usage (const BrresEditType *type);

/* Gives the edit the type of its verb that is meant for `target` and the edit's arguments. */
void brres_edit_choose_type (BrresEdit *edit, BrresTarget target);
/* Whether some type of the edit's verb is meant for `target`, so that its action is enabled. */
gboolean brres_edit_applies (const BrresEdit *edit, BrresTarget target);
/* brres_edit_plan(), for the type that suits the edit's target in the plan. */
gboolean brres_edit_choose_and_plan (const BrresEdit *edit, BrresPlan *plan, GError **error);
