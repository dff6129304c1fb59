/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The matrices that an object of a model names. It has two lists of them, which should agree. */

#pragma once

#include "format/brres/subfile/layout.h"
#include "format/gx/gpu.h"

typedef struct {
  BrresMatrixFunc on_listed, on_loaded;
  gpointer data;
  gint64 stuck_at[BRRES_N_OBJECT_LISTS]; /* the command that ended a display list early, or 0 */
} BrresObjectScan;

/* Passes over lists that lie outside the model. */
void brres_object_scan (const BrresRecord *object, BrresObjectScan *scan);
