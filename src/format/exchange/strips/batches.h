/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Orders strips so that few matrices have to be loaded between them. */

#pragma once

#include "format/exchange/strips/strips.h"

/* Strips that are drawn with one set of loaded matrices. */
typedef struct {
  BrresMatrixSet loaded; /* by slot */
  guint fresh_slots;     /* a bit for each that has to be loaded first */
  BrresIndexRange strips;
} BrresBatch;

/* Reorders `strips`, whose vertices have `matrices`. The caller frees the array of BrresBatch. */
GArray *brres_strips_batch (BrresStrips *strips, const guint16 *matrices);
