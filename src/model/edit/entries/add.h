/* SPDX-License-Identifier: GPL-3.0-or-later */

/* For edits that make subfiles of their own. Private to this layer. */

#pragma once

#include "model/edit/edit.h"

/* The version that a BRRES's other subfiles suggest for one type; 0 if they suggest none. */
guint32 brres_archive_find_usual_version (const BrresPart *archive, BrresType type);

/* Puts a copy of `subfile` into the folder of its kind, which is made if need be, and advances.
 * It neither announces nor records that. */
gboolean brres_edit_put_subfile (BrresPlan *plan, BrresUid archive, const char *text,
                                 const BrresPart *subfile, GError **error);
