/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/document/companions.h"

#include "base/parallel.h"
#include "model/games/games.h"

#include <glib/gi18n.h>

typedef struct {
  const char *path;
  BrresDocument *document;
  GError *error;
} Reading;

static gboolean read_one (guint i, gpointer data, GError **error G_GNUC_UNUSED) {
  Reading *reading = (Reading *) data + i;
  reading->document =
      brres_document_open (reading->path, BRRES_OPEN_FORMATS, NULL, &reading->error);
  if (g_error_matches (reading->error, BRRES_ERROR, BRRES_ERROR_FOREIGN))
    g_clear_error (&reading->error);
  return TRUE;
}

GPtrArray *brres_companions_read (const GPtrArray *paths, BrresProgress *progress, GError **error) {
  g_autofree Reading *readings = g_new0 (Reading, paths->len + 1);
  for (guint i = 0; i < paths->len; i++)
    readings[i].path = paths->pdata[i];
  GError *first_error = NULL;
  brres_run_in_parallel (paths->len, read_one, readings, progress, &first_error);
  GPtrArray *documents = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_document_free);
  for (Reading *reading = readings; reading < readings + paths->len; reading++) {
    if (reading->document)
      g_ptr_array_add (documents, reading->document);
    if (!first_error)
      first_error = g_steal_pointer (&reading->error);
    g_clear_error (&reading->error);
  }
  if (first_error)
    g_propagate_error (error, first_error);
  return documents;
}

static char *find_companion (const BrresDocument *document, gboolean wants_pair,
                             BrresFileRole role) {
  if (!document->home.path)
    return NULL;
  const BrresScope *scope = &document->snapshot->scope;
  g_autoptr (GArray) companions = brres_games_list_companions (scope, document->home.path);
  for (guint i = 0; i < companions->len; i++) {
    BrresCompanion *companion = &g_array_index (companions, BrresCompanion, i);
    if (wants_pair ? brres_scope_is_pair (scope, &companion->scope) : companion->scope.role == role)
      return g_steal_pointer (&companion->path);
  }
  return NULL;
}

char *brres_document_find_companion (const BrresDocument *document, BrresFileRole role) {
  return find_companion (document, FALSE, role);
}

char *brres_document_find_pair (const BrresDocument *document) {
  return find_companion (document, TRUE, BRRES_FILE_OTHER);
}

void brres_documents_share_scope (const GPtrArray *documents) {
  BrresScope known = { 0 };
  for (guint i = 0; i < documents->len && !known.key; i++)
    known = ((const BrresDocument *) documents->pdata[i])->snapshot->scope;
  for (guint i = 0; i < documents->len; i++) {
    BrresScope *scope = &((const BrresDocument *) documents->pdata[i])->snapshot->scope;
    if (!scope->key || (scope->fighter && scope->fighter == known.fighter))
      scope->key = known.key;
  }
}

/* What is on disk, unpacked; NULL if that is not at hand. */
static GBytes *get_unpacked (const BrresDocument *document) {
  if (document->home.packing.n_codecs == 0)
    return document->home.contents;
  return document->saved && !document->saved->edited ? document->saved->bytes : NULL;
}

gboolean brres_documents_are_equal_pair (const BrresDocument *a, const BrresDocument *b) {
  return brres_scope_is_pair (&a->snapshot->scope, &b->snapshot->scope) && get_unpacked (a) &&
         get_unpacked (b) && g_bytes_equal (get_unpacked (a), get_unpacked (b));
}

BrresDocument *brres_documents_join_pair (const GPtrArray *documents, BrresDocument *half) {
  for (guint i = 0; i < documents->len; i++) {
    BrresDocument *document = documents->pdata[i];
    if (!document->pair.path && brres_documents_are_equal_pair (document, half)) {
      brres_destination_copy (&document->pair, &half->home);
      brres_document_free (half);
      return document;
    }
  }
  return NULL;
}

void brres_document_check_pair (const BrresDocument *document, GPtrArray *notes) {
  g_autofree char *path = brres_document_find_pair (document);
  g_autoptr (BrresDocument) other =
      path ? brres_document_open (path, BRRES_OPEN_FORMATS, NULL, NULL) : NULL;
  if (other && !brres_documents_are_equal_pair (document, other))
    brres_problems_add (notes, BRRES_PROBLEM_PAIR_DIFFERS,
                        (BrresPlace){ .part = document->snapshot->root->uid },
                        _ ("The game loads this file in some modes and %s in others, but the two "
                           "differ. brres diff shows how"),
                        other->snapshot->title);
}
