/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/exchange/write/weld.h"

#include <string.h>

#define GOLDEN_RATIO G_GUINT64_CONSTANT (0x9E3779B97F4A7C15)

BrresWelder brres_welder_new (guint width, guint most) {
  guint n_slots = 2U << g_bit_storage (most);
  return (BrresWelder){ .width = width,
                        .rows = g_new (guint32, (most + (gsize) 1) * width),
                        .slots = g_new0 (guint, n_slots),
                        .mask = n_slots - 1 };
}

void brres_welder_clear (BrresWelder *welder) {
  g_clear_pointer (&welder->rows, g_free);
  g_clear_pointer (&welder->slots, g_free);
}

guint brres_welder_add (BrresWelder *welder, gconstpointer row) {
  gsize size = welder->width * sizeof (guint32);
  guint32 *words = memcpy (welder->rows + (gsize) welder->n_rows * welder->width, row, size);
  guint64 hash = 0;
  for (guint i = 0; i < welder->width; i++)
    hash = (hash ^ hash >> 29 ^ words[i]) * GOLDEN_RATIO;
  guint slot = (guint) (hash >> 32) & welder->mask;
  for (; welder->slots[slot]; slot = (slot + 1) & welder->mask)
    if (memcmp (brres_welder_row (welder, welder->slots[slot] - 1), words, size) == 0)
      return welder->slots[slot] - 1;
  welder->slots[slot] = ++welder->n_rows;
  return welder->n_rows - 1;
}
