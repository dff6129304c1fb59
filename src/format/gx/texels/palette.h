/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses one palette for all the levels of a texture. Private to this folder. */

#pragma once

#include "format/image/image.h"

#define BRRES_N_PALETTE_VALUES 0x10000
/* C14X2 could index more, but each of the palette slots of the games' library holds this many. */
#define BRRES_MAX_PALETTE_COLOURS 256U

typedef struct {
  guint n_colours;
  guint16 colours[BRRES_N_PALETTE_VALUES]; /* as stored */
  guint16 indices[BRRES_N_PALETTE_VALUES]; /* for the stored value of each pixel of the levels */
} BrresIndexing;

/* If the first of `levels` (BrresImage) has at most `room` values, the palette holds them all.
 * `room` is at most BRRES_MAX_PALETTE_COLOURS. Free the result with g_free(). */
BrresIndexing *brres_palette_choose (const GPtrArray *levels, const BrresPixelFormat *format,
                                     guint room);

/* The colours as a palette stores them, which the caller owns. */
GBytes *brres_palette_store (const guint16 *colours, guint count);
