/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The size groups layout. A right link goes across and a left link goes down, past every row of the
 * right subtree. Look-ups test the last character first, so the first column sorts names by length:
 * what hangs to the right of a node there ends at the character that the node tests. */

#include "draw/layout/layout-private.h"

enum {
  COLUMN_GAP = 32,
  ROW_GAP = 28,
  BAND_PADDING = 12, /* above the first row of a band */
  ROW_PITCH = BRRES_NODE_HEIGHT + ROW_GAP,
};

/* How many rows each node and its right subtree take. */
static guint *count_rows_across (const BrresLayout *layout) {
  guint *across = g_new0 (guint, layout->n_nodes);
  g_autofree guint *whole = g_new0 (guint, layout->n_nodes);
  for (guint i = layout->shape.n_linked; i > 0; i--) {
    guint node = layout->order[i];
    across[node] = MAX (1, whole[brres_layout_child (layout, node, 1)]);
    whole[node] = across[node] + whole[brres_layout_child (layout, node, 0)];
  }
  across[0] = 1;
  return across;
}

/* Adds a node of the first column to the last band, or moves it down to start a new one. */
static void add_to_bands (BrresLayout *layout, guint node, guint n_rows) {
  GArray *bands = layout->bands;
  double *top = &layout->final[node].y;
  BrresBand band = { .top = *top, .length = brres_id_char (layout->nodes[node].id) + 1 };
  if (bands->len == 0 || g_array_index (bands, BrresBand, bands->len - 1).length != band.length) {
    g_array_append_val (bands, band);
    *top += BAND_PADDING;
  }
  g_array_index (bands, BrresBand, bands->len - 1).bottom = *top + n_rows * ROW_PITCH;
}

void brres_layout_arrange_size (BrresLayout *layout) {
  g_autofree guint *across = count_rows_across (layout);
  for (guint i = 1; i <= layout->shape.n_linked; i++) {
    guint node = layout->order[i];
    guint parent = layout->branches[node].parent;
    BrresPoint *corner = &layout->final[node];
    *corner = layout->final[parent];
    layout->row[node] = layout->row[parent];
    if (brres_layout_side_of (layout, node) == 1) {
      corner->x += layout->node_width + COLUMN_GAP;
      continue;
    }
    layout->row[node] = (guint16) (layout->row[parent] + across[parent]);
    corner->y += parent ? across[parent] * ROW_PITCH : BRRES_ROOT_HEIGHT + BAND_PADDING;
    if (corner->x == 0)
      add_to_bands (layout, node, across[node]);
  }
}
