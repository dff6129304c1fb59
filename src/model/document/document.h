/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An open file: its current version, and where it is saved. A document owns all of its members, and
 * the caller owns each document and text that a function here returns. */

#pragma once

#include "model/snapshot/snapshot.h"

typedef struct {
  char *path;       /* NULL for none */
  GBytes *contents; /* as last read or written, to notice another program's changes; or NULL */
  guint64 stamp;    /* of the file when it was read; see brres_disk_get_stamp() */
  BrresPacking packing;
} BrresDestination;

void brres_destination_copy (BrresDestination *to, const BrresDestination *from);
void brres_destination_clear (BrresDestination *destination);

typedef struct {
  BrresSnapshot *snapshot;
  BrresPart *saved; /* the version that needs no saving; NULL if none is on disk */
  BrresDestination home;
  BrresDestination pair; /* the .pcs of a .pac or the other way round, if it holds the same */
} BrresDocument;

typedef enum {
  BRRES_OPEN_FORMATS = 0,
  BRRES_OPEN_LISTS_TOO = 1 << 0,   /* a text file is a scratch group */
  BRRES_OPEN_DAMAGED_TOO = 1 << 1, /* a file that fails to parse opens, for its bytes */
} BrresOpenMode;

/* Errors name the file. A container with no BRRES in it opens; a file of another format does not.
 */
BrresDocument *brres_document_open (const char *path, BrresOpenMode mode, BrresProgress *progress,
                                    GError **error);
/* A document that is not on disk, and that has nothing to save until it is edited. */
BrresDocument *brres_document_new (const BrresPart *root, const char *title);
BrresDocument *brres_document_new_archive (const char *title);
BrresDocument *brres_document_new_from_bytes (GBytes *bytes, const char *title);
BrresDocument *brres_document_new_scratch (const BrresGroup *group, const char *title);
void brres_document_free (BrresDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresDocument, brres_document_free)

/* These make a scratch group, which the caller owns: of a list of names, one a line; and of the
 * distinct names of any group. */
BrresGroup *brres_scratch_from_text (const char *text, GError **error);
BrresGroup *brres_scratch_copy (const BrresGroup *group);
/* The same of the names in the file `list`, unless that is NULL, followed by `names`. */
BrresGroup *brres_scratch_from_names (const char *list, const char *const *names, GError **error);

gboolean brres_document_is_modified (const BrresDocument *document);

/* The damage that stopped reading before anything was found, or NULL. The snapshot owns it. */
const BrresProblem *brres_snapshot_get_failure (const BrresSnapshot *snapshot);

/* For a document with no BRRES in it, a sentence on what it holds instead; else NULL. */
char *brres_document_explain_emptiness (const BrresDocument *document);

/* Whether a file name ends as the formats usually do, in any letter case. */
gboolean brres_has_known_extension (const char *file_name);
/* Each of those in turn, without its dot; NULL past the last. */
const char *brres_get_known_extension (guint n);

/* Whether a file starts as one of the formats may, which spares reading the rest of the others. */
gboolean brres_file_may_be_ours (const char *path);

/* The compression for saving under `path`: the present one, unless a new extension calls for
 * another. */
BrresPacking brres_document_choose_packing (const BrresDocument *document, const char *path);
BrresPacking brres_packing_of (BrresCodec codec);
