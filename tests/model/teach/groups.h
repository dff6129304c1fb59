/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Groups for the teaching tests. They last until the test ends. */

#pragma once

#include "support/harness.h"

/* Of names as typed, between spaces. */
const BrresGroup *group_of (const char *names);
/* Sound, with up to 20 short names of the letters a to d. */
const BrresGroup *random_group (guint32 seed);
/* The same with some IDs, links and names of any value. */
const BrresGroup *broken_group (guint32 seed);
/* As many entries as a group can have, each the left child of the one before. */
const BrresGroup *longest_chain (void);
