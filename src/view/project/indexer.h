/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps a project up to date in the background: it indexes the files that need it, and walks the
 * folder again when something in it changes. */

#pragma once

#include "view/window.h"

#define BRRES_TYPE_INDEXER (brres_indexer_get_type ())
G_DECLARE_FINAL_TYPE (BrresIndexer, brres_indexer, BRRES, INDEXER, GObject)

/* It follows the window's project until the window is destroyed, and adds the action "indexing",
 * which stops and resumes it. */
void brres_indexer_install (BrresWindow *window);
