/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What can only be known from all the open files together, worked out off the main loop. */

#pragma once

#include "model/references/bindings.h"

#include <gio/gio.h>

typedef struct {
  BrresBindings *bindings;
  GPtrArray *notes; /* for each snapshot of the bindings, an array of BrresProblem */
} BrresAnalysis;

void brres_analysis_start (gpointer source, GPtrArray *snapshots, GCancellable *cancellable,
                           GAsyncReadyCallback done);
/* NULL if it was cancelled. */
BrresAnalysis *brres_analysis_finish (GAsyncResult *result);
void brres_analysis_free (BrresAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresAnalysis, brres_analysis_free)
