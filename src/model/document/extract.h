/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes subfiles, files and members out as files of their own. */

#pragma once

#include "model/document/snapshot.h"

/* Whether extracting an item makes a folder of files and not one file. */
gboolean brres_extract_makes_folder (const BrresItem *item);

/* A name for the item's file that is safe on any system, such as "body.tex0". */
char *brres_extract_get_file_name (const BrresItem *item);

/* Writes an item to `path`, or what it holds into the folder `path`, and never outside that.
 * Adds the paths of the files to `written`. */
gboolean brres_extract (const BrresItem *item, const char *path, GPtrArray *written,
                        BrresProgress *progress, GError **error);

/* Whether brres_extract() would write over `file`, such as the one that the item is from. */
gboolean brres_extract_would_replace (const BrresItem *item, const char *path, const char *file);

/* Writes each of `items` (BrresItem) into a folder. */
gboolean brres_extract_many (const GPtrArray *items, const char *folder, GPtrArray *written,
                             BrresProgress *progress, GError **error);

/* For other ways of taking things out: */

/* The item's name made safe, without an extension. */
char *brres_extract_get_stem (const BrresItem *item);
/* Gives `wanted` a number if the set of strings `taken` has it in any letter case, and adds it. */
char *brres_extract_claim_name (const char *wanted, GHashTable *taken);
gboolean brres_extract_require_no_link (const char *path, GError **error);
gboolean brres_extract_make_folder (const char *path, GError **error);
