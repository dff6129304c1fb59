/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a lesson keeps out of the picture. The layout stays as it is. */

#pragma once

#include "draw/paint/paint.h"

typedef enum {
  BRRES_VEIL_NONE,
  BRRES_VEIL_OWN_BITS, /* the bits of each node's own name, its tested character, and the verdict */
  BRRES_VEIL_TESTS,    /* IDs and the legend too, which leaves names and links */
} BrresVeil;

void brres_painter_set_veil (BrresPainter *painter, BrresVeil veil);
