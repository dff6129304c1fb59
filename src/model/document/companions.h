/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading the other files of a document's scope, and the pairs among them. */

#pragma once

#include "model/document/document.h"

/* Opens the files at `paths` on all processors, and passes over those of other formats. The caller
 * owns the array of BrresDocument, which frees those that are left in it. If a file cannot be
 * read, `error` is set and the others are still there. Any thread may call this. */
GPtrArray *brres_companions_read (const GPtrArray *paths, BrresProgress *progress, GError **error);

/* The path of the first companion on disk that has a role, or of the other half of the document's
 * pair. NULL if there is none; else the caller frees it. */
char *brres_document_find_companion (const BrresDocument *document, BrresFileRole role);
char *brres_document_find_pair (const BrresDocument *document);

/* For documents (BrresDocument) that the user names together, before they are shared. Those of no
 * known game join the scope of the first that is of one, and so do that fighter's files from other
 * folders. Files that the game never loads with it keep their own scopes. */
void brres_documents_share_scope (const GPtrArray *documents);

/* Whether two files are a pair that holds the same on disk, apart from the compression. */
gboolean brres_documents_are_equal_pair (const BrresDocument *a, const BrresDocument *b);

/* If one of `documents` (BrresDocument) is the other half of the pair and holds the same, makes
 * `half` its pair, frees `half` and returns that one; else NULL. */
BrresDocument *brres_documents_join_pair (const GPtrArray *documents, BrresDocument *half);

/* Reads the other half of the document's pair, and adds a note to `notes` if the two differ. */
void brres_document_check_pair (const BrresDocument *document, GPtrArray *notes);
