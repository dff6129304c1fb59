/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edits chosen by chance, made in the workspace of desk.h. */

#pragma once

#include "desk.h"

/* An edit of this type for somewhere in a file, with arguments made up from its declaration. It may
 * well be refused. NULL if the type found no target. */
BrresEdit *make_up_edit (GRand *dice, const BrresEditType *type, const BrresSnapshot *file);
/* Plans and applies an edit. Returns its plan if it changed something, or else NULL. */
const BrresPlan *try_to_apply (const BrresEdit *made, guint file);

/* Tries one edit of any type that keeps a file sound, anywhere in a file. Returns its plan if it
 * changed something, or else NULL. */
const BrresPlan *edit_at_random (GRand *dice, guint file);

/* Every path, name, ID, link and reference, and the first bytes of each texture and palette. */
char *describe_contents (const BrresSnapshot *snapshot);
