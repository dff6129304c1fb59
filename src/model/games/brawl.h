/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files that belong with a Brawl fighter's costume. */

#pragma once

#include "model/document/document.h"

/* The path of the fighter's animations, if they lie beside a file that holds its model. */
char *brres_find_motion_file (const BrresSnapshot *snapshot, const char *path);

/* The path of the .pcs beside a .pac, or of the .pac beside a .pcs. */
char *brres_find_twin_file (const char *path);

/* Whether two files, as they are on disk, hold the same apart from their compression. */
gboolean brres_documents_are_twins (const BrresDocument *a, const BrresDocument *b);
