/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Picks the cheapest items among those that the match finder offers. */

#pragma once

#include "format/compress/match.h"

/* Longer copies cost the same as one of this length. */
enum {
  BRRES_MAX_PRICED_LENGTH = 0x111
};

/* In bits. A copy costs its length plus its distance. */
typedef struct {
  guint8 literal[256];
  guint8 length[BRRES_MAX_PRICED_LENGTH + 1];
  guint8 distance[17]; /* by brres_distance_width() */
} BrresPrices;

/* The number of bits in distance - 1. */
static inline guint brres_distance_width (guint distance) {
  return 31 - (guint) __builtin_clz (2 * distance - 1);
}

/* `items` holds the longest copy at each byte of `text`. Replaces each by the first item of the
 * cheapest way from there to the end. `costs` is scratch space for `text.size` + 1 numbers. */
void brres_choose_items (const BrresPrices *prices, BrresSpan text, BrresLzItem *items,
                         guint32 *costs);
