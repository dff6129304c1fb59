/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Analyses the open files off the main loop. */

#pragma once

#include "model/inspect/analysis.h"

#include <gio/gio.h>

/* It takes references to `snapshots` and to `previous`, which may be NULL. */
void brres_analysis_start (gpointer source, GPtrArray *snapshots, const BrresAnalysis *previous,
                           GCancellable *cancellable, GAsyncReadyCallback done);
/* NULL if it was cancelled; else the caller owns it. */
BrresAnalysis *brres_analysis_finish (GAsyncResult *result);
