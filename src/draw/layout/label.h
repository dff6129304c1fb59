/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A name set in cells of equal width, and cut to fit around the character that its node tests. */

#pragma once

#include "engine/brres-engine.h"

#include <glib.h>

enum {
  BRRES_LABEL_MAX_CELLS = 48,
};

/* One character as it is shown: itself, an escape or an ellipsis. */
typedef struct {
  char text[5];
  guint8 n_cells;
} BrresLetter;

typedef struct {
  BrresLetter letters[BRRES_LABEL_MAX_CELLS];
  guint n_letters;
  guint n_cells;
  guint tested;     /* the letter that holds the tested byte */
  bool is_past_end; /* that letter is a \0 which the name does not have */
} BrresLabel;

/* The width of a whole label, or `limit` if that is less. */
guint brres_label_count_cells (const BrresNode *node, guint limit);

/* The tested letter and its ellipses take up to 6 cells, even if `max_cells` is less. */
void brres_label_fit (BrresLabel *label, const BrresNode *node, guint max_cells);

/* The same two for a mention of an entry, in which no letter counts as tested. A long name keeps
 * its end, and an entry without a name goes by its number. */
guint brres_label_count_plain_cells (const BrresNode *nodes, guint entry, guint limit);
void brres_label_fit_plain (BrresLabel *label, const BrresNode *nodes, guint entry,
                            guint max_cells);
