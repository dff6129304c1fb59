/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Numbers rows of words, so that equal rows get one number. */

#pragma once

#include <glib.h>

typedef struct {
  guint width; /* words in a row */
  guint n_rows;
  guint32 *rows; /* the distinct ones, in the order in which they were met */
  guint *slots;  /* a hash table of numbers plus one */
  guint mask;
} BrresWelder;

/* It has room for `most` distinct rows. */
BrresWelder brres_welder_new (guint width, guint most);
/* Also takes one that is all zeros. */
void brres_welder_clear (BrresWelder *welder);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresWelder, brres_welder_clear)

/* The number of a row, which is `n_rows` less one if it is new. */
guint brres_welder_add (BrresWelder *welder, gconstpointer row);

static inline const guint32 *brres_welder_row (const BrresWelder *welder, guint number) {
  return welder->rows + (gsize) number * welder->width;
}
