/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The characters of a name or two, and below them the bits of the character that the pointer or the
 * keyboard is on. Each column is a button. A click on a bit emits "picked" with that bit's ID. */

#pragma once

#include <gtk/gtk.h>

#define BRRES_TYPE_BIT_TABLE (brres_bit_table_get_type ())
G_DECLARE_FINAL_TYPE (BrresBitTable, brres_bit_table, BRRES, BIT_TABLE, GtkBox)

/* The names are bytes, and are copied; `rival` may be NULL. It opens the character that `id` tests,
 * and lights the bit if `is_lit`. */
void brres_bit_table_set (BrresBitTable *self, const char *key, const char *rival, guint id,
                          gboolean is_lit);

/* Whether the caption points at the bits, as one is to be picked. */
void brres_bit_table_set_asking (BrresBitTable *self, gboolean is_asking);
