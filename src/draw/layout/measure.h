/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How large boxes are, in layout units. Their text is set in cells of equal width, so measuring
 * needs no font. The painter places the text by the same numbers. */

#pragma once

#include "draw/layout/layout.h"

enum {
  BRRES_CELL = 7,           /* which makes letters 11.7 pixels high */
  BRRES_CARD_NAME_CELL = 8, /* the name on a card is larger */
  BRRES_MAX_NAME_CELLS = 32,

  BRRES_CARD_HEIGHT = 56,
  BRRES_CARD_PADDING = 9,
  BRRES_LINE_PADDING = 4,
  BRRES_CHIP_PADDING = 6,
  BRRES_NUMBER_GAP = 4, /* between the ID and character·bit */
  BRRES_ROOT_WIDTH = 40,
  BRRES_TAG_HEIGHT = 16,
  BRRES_TAG_GAP = 2,

  BRRES_BOX_GAP = 14,    /* the least between boxes in a row; knobs, badges and arrows go there */
  BRRES_EDGE_INSET = 10, /* how far from a corner an edge meets a box */
  BRRES_BAND_GUTTER = 26,
  BRRES_TRAY_PADDING = 14,
  BRRES_TRAY_HEADER = 26,
};

/* The height of a node, and the distance from one row to the next. */
double brres_measure_height (BrresStyle style);
double brres_measure_pitch (BrresStyle style);

guint brres_measure_digits (guint number);

/* The ID and character·bit of a one-line node. */
double brres_measure_numbers (const BrresNode *node);

/* The width of the tag on a link of a card. */
double brres_measure_tag (const BrresFolds *folds, guint node, guint side);

/* Sets the width and height of a root, a node or a chip. */
void brres_measure_box (const BrresLayout *layout, BrresBox *box);

/* The words before the name that a link leads to, such as "1 → check ". They are translated, and
 * last as long as the program. */
const char *brres_link_get_words (const BrresFolds *folds, guint node, guint side);

/* The fields in which a node differs from the rebuilt tree. */
typedef struct {
  char stored[48];  /* "✗ id 86, 0→3" */
  char rebuilt[48]; /* "✓ id 85, 0→12" */
} BrresDifference;

/* Both texts are empty if the node is as it should be, or if `style` compares with nothing. */
BrresDifference brres_difference_describe (const BrresFolds *folds, BrresStyle style, guint node);
