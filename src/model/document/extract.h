/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes subfiles, files and members out as files of their own. A path that the user chose is
 * written as asked. A file whose name the program chose, such as one of many in a folder, replaces
 * no file that differs unless the user insists. */

#pragma once

#include "model/snapshot/snapshot.h"

/* One run of writing files: its rules, and what came of it. It owns its arrays and their texts. */
typedef struct {
  GPtrArray *open_files;   /* paths that are never written over */
  gboolean replaces;       /* files that differ are replaced */
  BrresProgress *progress; /* borrowed; may be NULL */

  GPtrArray *written; /* paths */
  GPtrArray *kept;    /* the paths of files that differ, and were left as they are */
  GPtrArray *remarks; /* a sentence for each thing that was left out or is incomplete */
} BrresExtraction;

BrresExtraction brres_extraction_new (void);
void brres_extraction_clear (BrresExtraction *extraction);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresExtraction, brres_extraction_clear)

/* Whether extracting an item makes a folder of files and not one file. */
gboolean brres_extract_makes_folder (const BrresItem *item);

/* Writes an item to `path`, or what it holds into the folder `path`, and never outside that.
 * `palettes`, which may be NULL, gives by texture the palette to write beside it. */
gboolean brres_extract_item (BrresExtraction *extraction, const BrresItem *item, const char *path,
                             GHashTable *palettes, GError **error);
/* The same for each of `items` (BrresItem), into a folder. */
gboolean brres_extract_items (BrresExtraction *extraction, const GPtrArray *items,
                              const char *folder, GHashTable *palettes, GError **error);

/* File names. The caller frees each. */

/* A name for the item's file that is safe on any system, such as "body.tex0". */
char *brres_extract_get_file_name (const BrresItem *item);
/* The item's name made safe, without an extension. */
char *brres_extract_get_stem (const BrresItem *item);
/* Gives `wanted` a number if the set of strings `taken` has it in any letter case, and adds it. */
char *brres_extract_claim_name (const char *wanted, GHashTable *taken);
/* Where the palette of an extracted texture goes: "body.plt0" for "body.tex0". */
char *brres_extract_get_palette_path (const char *texture_path);

/* For other ways of taking things out: */

/* Refuses an open file and, unless the user chose the path, a symbolic link. */
gboolean brres_extraction_require_safe (const BrresExtraction *extraction, const char *path,
                                        gboolean is_chosen, GError **error);
/* Whether a file that differs lies at `path` and has to stay. Any thread may ask. */
gboolean brres_extraction_must_keep (const BrresExtraction *extraction, const char *path,
                                     GBytes *contents);
