/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Facts about the Wii's graphics processor. */

#pragma once

#include "format/bytes.h"

#define BRRES_MAX_TEXTURE_SIDE 1024
#define BRRES_MAX_TEXTURE_LEVELS 11
#define BRRES_N_PALETTE_FORMATS 3

typedef struct {
  const char *name;
  guint8 tile_width, tile_height, bits;
  guint8 paletted;
} BrresPixelFormat;

/* NULL for an unknown code. */
const BrresPixelFormat *brres_pixel_format (guint32 code);
gsize brres_pixel_data_size (const BrresPixelFormat *format, guint width, guint height,
                             guint n_levels);

/* The command processor's registers, which say how long a vertex is. */
typedef struct {
  guint32 values[256];
} BrresGxRegisters;

typedef void (*BrresMatrixFunc) (guint matrix_id, gpointer data);

/* Runs through a display list, calling `loaded` for each matrix that it loads. Returns the
 * position of the first command that is unknown or cut short, or -1. */
gint64 brres_gx_scan (BrresSpan list, BrresGxRegisters *registers, BrresMatrixFunc loaded,
                      gpointer data);
