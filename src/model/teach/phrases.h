/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Characters, bits and IDs as parts of a sentence. Names are bytes. The caller frees every string
 * that these functions return. */

#pragma once

#include <glib.h>

/* The eight bits of the character that `id` tests, from bit 7 down: 01100001. */
char *brres_phrase_bits (const char *name, guint id);
/* The same with the tested bit in brackets: 01[1]00001. */
char *brres_phrase_marked_bits (const char *name, guint id);
/* That character: “a”, or "nothing" past the end of the name. */
char *brres_phrase_character (const char *name, guint id);
/* How an ID is made up: 8 × 7 + 5 = 61. */
char *brres_phrase_sum (guint id);

/* The tested character of two names, with the bits of each: “a” is 01100001 and “N” is 01001110. */
char *brres_phrase_pair (const char *name, const char *rival, guint id, gboolean marked);
