/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells whether one name could be a typo for another. */

#pragma once

#include <glib.h>

#define BRRES_SPELLING_UNLIKE G_MAXUINT

/* How many characters were added, dropped, changed or swapped, not counting letter case; or
 * BRRES_SPELLING_UNLIKE if that is too many for names of their length. */
guint brres_spelling_distance (const char *typed, const char *meant);
