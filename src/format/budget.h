/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What reading one file may cost. Entries can share their data and a stream can be 10,000 times as
 * large unpacked, so a file's size alone bounds neither time nor memory. */

#pragma once

#include <glib.h>

/* An item is whatever takes memory once it is read: an entry, a name field, a command, a link. */
#define BRRES_MAX_ITEMS (1 << 21)
#define BRRES_ITEMS_PER_PART 8
#define BRRES_ITEMS_PER_GROUP 4
#define BRRES_NAME_BYTES_PER_ITEM 64

typedef struct {
  gint64 items;
  gint64 bytes; /* that are gone through, each as often as something points to it */
} BrresBudget;

/* FALSE once either the items or the bytes have run out. */
static inline gboolean brres_budget_spend (BrresBudget *budget, gint64 items, gint64 bytes) {
  budget->items -= items;
  budget->bytes -= bytes;
  return budget->items >= 0 && budget->bytes >= 0;
}
