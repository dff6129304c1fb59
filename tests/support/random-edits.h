/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edits chosen by chance, made in the workspace of desk.h. */

#pragma once

#include "desk.h"

/* Tries one edit anywhere in a file. Returns its plan if it changed something, or else NULL. */
const BrresPlan *edit_at_random (GRand *dice, guint file);

/* Every path, name, ID, link and reference, and the first bytes of each texture and palette. */
char *describe_contents (const BrresSnapshot *snapshot);
