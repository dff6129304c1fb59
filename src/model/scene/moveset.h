/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads which parts of a fighter the moveset of Super Smash Bros. Brawl shows at first.
 *
 * A moveset has switches, such as one for the sword in the hand or on the back. Each has several
 * groups of bones, and shows the objects of one group or of none. */

#pragma once

#include "base/bytes.h"

typedef struct {
  guint bone; /* its index in the costume's model, which need not have so many */
  gboolean is_shown;
} BrresSwitchedBone;

/* The bones that the switches control (BrresSwitchedBone), with the shown ones last, as a bone may
 * be in several groups. NULL if `file` is no moveset or is damaged; else the caller frees it. */
GArray *brres_moveset_list_switched_bones (BrresSpan file);
