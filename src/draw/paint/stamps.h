/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A cache of small bitmaps. Copying one is many times quicker than drawing a rounded box or a line
 * of text again. */

#pragma once

#include <cairo.h>
#include <glib.h>

/* Starts zeroed. */
typedef struct {
  GHashTable *surfaces; /* by key */
  gsize n_pixels;
} BrresStamps;

void brres_stamps_clear (BrresStamps *stamps);

/* The stamps own the surfaces that these two return, which last until the next one is added. */

/* NULL if there is none. */
cairo_surface_t *brres_stamps_find (const BrresStamps *stamps, guint64 key);
/* A blank one, to be painted on surfaces like `target`. All are dropped if they take too much
 * memory. */
cairo_surface_t *brres_stamps_add (BrresStamps *stamps, guint64 key, cairo_surface_t *target,
                                   int width, int height);
