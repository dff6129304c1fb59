/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads where the course.kmp of a Mario Kart Wii track puts its scenery and item boxes. */

#pragma once

#include "base/bytes.h"
#include "base/matrix.h"

typedef struct {
  const char *resource; /* static; the name of its BRRES in the track, without .brres */
  BrresMatrix matrix;
} BrresPlacedObject;

/* The objects (BrresPlacedObject) of a race for one player that stay where they are put, for the
 * caller to free. It has none for a file of another format, and leaves out what is damaged. */
GArray *brres_kmp_list_placements (BrresSpan file);
