/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The layout by length. A right link goes across and a left link goes down, past every row of the
 * right branch. Look-ups test the last character first, so the first column sorts names by length:
 * what hangs to the right of a node there ends at the character that the node tests. */

#include "draw/layout/arrange.h"
#include "draw/layout/measure.h"

#include <math.h>

enum {
  CARD_COLUMN_GAP = 28, /* with room for the digit on an edge */
  BAND_PADDING = 4,
};

typedef struct {
  guint column;
  guint n_rows_across; /* that the box and its right branch take */
  guint n_rows_below;  /* that its left branch takes */
} Cell;

typedef struct {
  double x, width;
} Column;

static Cell *count_rows (const BrresLayout *layout) {
  Cell *cells = g_new0 (Cell, layout->n_linked);
  for (guint i = layout->n_linked - 1; i > 0; i--) {
    Cell *parent = &cells[layout->boxes[i].parent];
    cells[i].n_rows_across = MAX (cells[i].n_rows_across, 1);
    guint n_rows = cells[i].n_rows_across + cells[i].n_rows_below;
    if (layout->boxes[i].side == 1)
      parent->n_rows_across = n_rows;
    else
      parent->n_rows_below = n_rows;
  }
  return cells;
}

/* The nodes of a column are equally wide, which lines their numbers up. */
static void place_across (BrresLayout *layout, Cell *cells) {
  double gap = layout->style.form == BRRES_FORM_CARD ? CARD_COLUMN_GAP : BRRES_BOX_GAP;
  g_autofree Column *columns = g_new0 (Column, layout->n_linked);
  for (guint i = 1; i < layout->n_linked; i++) {
    const BrresBox *box = &layout->boxes[i];
    cells[i].column = cells[box->parent].column + box->side;
    columns[cells[i].column].width = MAX (columns[cells[i].column].width, box->rect.width);
  }
  columns[0].x = layout->boxes[0].rect.width + BRRES_BOX_GAP;
  for (guint i = 1; i < layout->n_linked; i++)
    columns[i].x = columns[i - 1].x + columns[i - 1].width + gap;
  for (guint i = 1; i < layout->n_linked; i++) {
    BrresBox *box = &layout->boxes[i];
    box->rect.x = columns[cells[i].column].x;
    if (box->kind == BRRES_BOX_NODE)
      box->rect.width = columns[cells[i].column].width;
  }
}

/* Adds a box of the first column, whose row would start at `top`, to the last band or a new one.
 * Returns where the row does start. A chip there may hold names of any shorter length. */
static double add_to_bands (BrresLayout *layout, const BrresBox *box, double top, guint n_rows) {
  BrresStyle style = layout->style;
  double padding = style.form == BRRES_FORM_TIGHT ? 0 : BAND_PADDING;
  double spare = style.form == BRRES_FORM_CARD
                     ? BAND_PADDING
                     : (brres_measure_pitch (style) - brres_measure_height (style)) / 2;
  GArray *bands = layout->bands;
  BrresBand band = { .length = brres_id_char (layout->folds->nodes[box->node].id) + 1 };
  if (bands->len == 0 || g_array_index (bands, BrresBand, bands->len - 1).length != band.length) {
    top += bands->len > 0 ? padding : 0;
    band.top = top - spare - padding / 2;
    band.label_y = top + brres_measure_height (style) / 2;
    g_array_append_val (bands, band);
  }
  BrresBand *last = &g_array_index (bands, BrresBand, bands->len - 1);
  last->bottom = top + n_rows * brres_measure_pitch (style) - spare + padding / 2;
  last->has_shorter |= box->kind == BRRES_BOX_CHIP;
  return top;
}

static void place_down (BrresLayout *layout, const Cell *cells) {
  g_autofree double *tops = g_new0 (double, layout->n_linked); /* of each box's row */
  for (guint i = 0; i < layout->n_linked; i++) {
    BrresBox *box = &layout->boxes[i];
    if (i > 0) {
      /* The root has no rows across, so the top node stands beside it. */
      guint n_rows_down = box->side == 0 ? cells[box->parent].n_rows_across : 0;
      box->row = layout->boxes[box->parent].row + n_rows_down;
      tops[i] = tops[box->parent] + n_rows_down * brres_measure_pitch (layout->style);
      if (cells[i].column == 0)
        tops[i] = add_to_bands (layout, box, tops[i], cells[i].n_rows_across);
    }
    box->rect.y = tops[i] + round ((brres_measure_height (layout->style) - box->rect.height) / 2);
  }
}

void brres_layout_arrange_by_length (BrresLayout *layout) {
  g_autofree Cell *cells = count_rows (layout);
  place_across (layout, cells);
  place_down (layout, cells);
}
