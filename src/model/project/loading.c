/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/project/loading.h"

#include "base/parallel.h"
#include "model/document/companions.h"
#include "model/project/project-private.h"

typedef struct {
  const GPtrArray *paths;
  const char *wanted;
  BrresDocument **documents;
} Reading;

GPtrArray *brres_project_list_unopened (BrresProject *self, const char *path) {
  const char *key = brres_project_get_key (self, path);
  g_autofree char *folder = g_path_get_dirname (path);
  gboolean reaches_far = g_hash_table_size (self->linked_keys) > 0;
  g_autoptr (GArray) files = brres_project_list (self);
  GPtrArray *paths = g_ptr_array_new ();
  for (guint i = 0; i < files->len; i++) {
    const BrresListedFile *file = &g_array_index (files, BrresListedFile, i);
    /* The key of a file that is not indexed yet takes a look at the disk. */
    if (file->snapshot || !(reaches_far || g_str_has_prefix (file->path, folder)) ||
        brres_project_get_key (self, file->path) != key)
      continue;
    g_ptr_array_add (paths, (gpointer) file->path);
    if (file->other_half)
      g_ptr_array_add (paths, (gpointer) file->other_half);
  }
  return paths;
}

static gboolean read_one (guint i, gpointer data, GError **error) {
  const Reading *reading = data;
  const char *path = reading->paths->pdata[i];
  gboolean is_wanted = path == reading->wanted;
  reading->documents[i] =
      brres_document_open (path, is_wanted ? BRRES_OPEN_DAMAGED_TOO : BRRES_OPEN_FORMATS, NULL,
                           is_wanted ? error : NULL);
  return reading->documents[i] || !is_wanted;
}

static gboolean check_one (guint i, gpointer data, GError **error G_GNUC_UNUSED) {
  const GPtrArray *documents = data;
  brres_snapshot_get_problems (((const BrresDocument *) documents->pdata[i])->snapshot);
  return TRUE;
}

GPtrArray *brres_project_read_files (const GPtrArray *paths, const char *wanted,
                                     BrresProgress *progress, GError **error) {
  g_autofree BrresDocument **read = g_new0 (BrresDocument *, paths->len + 1);
  gboolean is_read = brres_run_in_parallel (paths->len, read_one, &(Reading){ paths, wanted, read },
                                            progress, error);
  g_autoptr (GPtrArray) documents =
      g_ptr_array_new_with_free_func ((GDestroyNotify) brres_document_free);
  for (guint i = 0; i < paths->len; i++)
    if (read[i] && !brres_documents_join_pair (documents, read[i]))
      g_ptr_array_add (documents, read[i]);
  return is_read && brres_run_in_parallel (documents->len, check_one, documents, progress, error)
             ? g_steal_pointer (&documents)
             : NULL;
}

static gsize measure (const BrresDocument *document) {
  return brres_span_of (document->home.contents).size +
         brres_span_of (document->pair.contents).size;
}

/* Adds the scopes with edits to `staying`. Returns the size of the files that it lists. */
static gsize list_loaded (BrresProject *self, GPtrArray *loaded, GHashTable *staying) {
  gsize size = 0;
  for (guint i = 0; i < brres_workspace_get_n_documents (self->workspace); i++) {
    BrresDocument *document = brres_workspace_get_document (self->workspace, i);
    if (!brres_project_find_file (self, document->home.path))
      continue;
    if (brres_workspace_has_edited (self->workspace, document))
      g_hash_table_add (staying, (gpointer) document->snapshot->scope.key);
    g_ptr_array_add (loaded, document);
    size += measure (document);
  }
  return size;
}

void brres_project_unload (BrresProject *self, const BrresSnapshot *kept, gsize budget) {
  g_autoptr (GHashTable) staying = g_hash_table_new (NULL, NULL); /* scopes, by their keys */
  g_autoptr (GHashTable) leaving = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) loaded = g_ptr_array_new ();
  g_autoptr (GPtrArray) closed = g_ptr_array_new ();
  if (kept)
    g_hash_table_add (staying, (gpointer) kept->scope.key);
  gsize size = list_loaded (self, loaded, staying);
  for (guint i = 0; i < loaded->len; i++) {
    BrresDocument *document = loaded->pdata[i];
    gpointer key = (gpointer) document->snapshot->scope.key;
    gboolean has_room = budget > 0 && size <= budget;
    if (g_hash_table_contains (staying, key) || (has_room && !g_hash_table_contains (leaving, key)))
      continue;
    g_hash_table_add (leaving, key);
    g_ptr_array_add (closed, document);
    size -= measure (document);
  }
  if (closed->len > 0)
    brres_workspace_close_all (self->workspace, closed);
}
