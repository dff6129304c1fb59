/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/paint/overview/crowds.h"

#include "draw/layout/layout-private.h"

/* Nodes that share a pixel come close together in the tree's order, so a short memory will do. */
enum {
  MEMORY_BITS = 9,
};

/* A node's pixel and the whole pixels from there to its parent, in 16 bits each. No surface is
 * large enough for that to mix up two nodes that are in view. */
static guint64 get_place (const BrresLayout *layout, BrresPoint scale, guint node) {
  BrresPoint at = layout->current[node];
  BrresPoint from = at;
  if (brres_layout_has_parent (layout, node))
    from = layout->current[layout->branches[node].parent];
  guint64 x = (guint16) (gint64) ((at.x - layout->bounds.x) * scale.x);
  guint64 y = (guint16) (gint64) ((at.y - layout->bounds.y) * scale.y);
  guint64 dx = (guint16) (gint64) ((from.x - at.x) * scale.x);
  guint64 dy = (guint16) (gint64) ((from.y - at.y) * scale.y);
  return x << 48 | y << 32 | dx << 16 | dy;
}

/* Multiplying by 2^64 over the golden ratio stirs every bit into the top ones. */
static guint hash (guint64 place) {
  return (guint) (place * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15) >> (64 - MEMORY_BITS));
}

void brres_crowds_gather (GArray *crowds, const BrresLayout *layout, BrresPoint scale,
                          const guint16 *nodes, guint n_nodes) {
  struct {
    guint64 place;
    BrresCrowd *crowd;
  } recent[1 << MEMORY_BITS] = { 0 };

  g_array_set_size (crowds, n_nodes);
  guint n_crowds = 0;
  for (guint i = 0; i < n_nodes; i++) {
    guint64 place = get_place (layout, scale, nodes[i]);
    guint slot = hash (place);
    if (!recent[slot].crowd || recent[slot].place != place) {
      recent[slot].place = place;
      recent[slot].crowd = &g_array_index (crowds, BrresCrowd, n_crowds++);
      *recent[slot].crowd = (BrresCrowd){ nodes[i], 0 };
    }
    recent[slot].crowd->size++;
  }
  g_array_set_size (crowds, n_crowds);
}
