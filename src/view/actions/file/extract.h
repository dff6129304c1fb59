/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Extract action, and the way in which the window runs any extraction or export. */

#pragma once

#include "model/textures/export.h"
#include "view/window.h"

void brres_extracting_install (BrresWindow *window);

/* Runs on another thread. `finder` is of the files that were open when the run began. */
typedef gboolean (*BrresExtractFunc) (BrresExtraction *extraction, BrresTextureFinder *finder,
                                      const char *destination, gconstpointer data, GError **error);

/* Writes over no open file, asks before it replaces files that differ, and tells the outcome.
 * `snapshots` hold the items that `data` points to. */
void brres_run_extraction (BrresWindow *window, const GPtrArray *snapshots, BrresExtractFunc func,
                           const char *destination, gconstpointer data);
