/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The project's files and the open files, as one list. */

#include "base/name.h"
#include "model/project/project-private.h"

/* Lists the open files that lie outside the folder. Returns the others by their BrresProjectFile.
 */
static GHashTable *sort_documents (BrresProject *self, GArray *listed) {
  GHashTable *documents = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < brres_workspace_get_n_documents (self->workspace); i++) {
    BrresDocument *document = brres_workspace_get_document (self->workspace, i);
    BrresProjectFile *file = brres_project_find_file (self, document->home.path);
    BrresProjectFile *other = file ? brres_project_find_file (self, document->pair.path) : NULL;
    if (other)
      g_hash_table_insert (documents, other, document);
    if (file) {
      g_hash_table_insert (documents, file, document);
      continue;
    }
    BrresListedFile outside = { .label = brres_name_intern (document->snapshot->title, -1),
                                .snapshot = document->snapshot };
    g_array_append_val (listed, outside);
  }
  return documents;
}

static gboolean tells_of_difference (const BrresProjectFile *file) {
  return file->index && brres_file_index_has_problem (file->index, BRRES_PROBLEM_PAIR_DIFFERS);
}

/* Whether the first half of its pair stands for a file. Until they are compared, it does. */
static gboolean repeats (const BrresProjectFile *file, GHashTable *documents) {
  const BrresProjectFile *first = file->first_half;
  const BrresDocument *document = g_hash_table_lookup (documents, file);
  if (first && document)
    return document == g_hash_table_lookup (documents, first);
  return first && brres_project_file_is_ours (first) && brres_project_file_is_ours (file) &&
         !tells_of_difference (first) && !tells_of_difference (file) &&
         (!file->index || !first->index || file->index->n_errors <= first->index->n_errors);
}

GArray *brres_project_list (BrresProject *self) {
  GArray *listed = g_array_sized_new (FALSE, FALSE, sizeof (BrresListedFile), self->files->len);
  g_autoptr (GHashTable) documents = sort_documents (self, listed);
  for (guint i = 0; i < self->files->len; i++) {
    const BrresProjectFile *file = self->files->pdata[i];
    const BrresDocument *document = g_hash_table_lookup (documents, file);
    if (repeats (file, documents) || (!document && !brres_project_file_is_ours (file)))
      continue;
    const BrresProjectFile *second = file->second_half;
    BrresListedFile entry = {
      file->path,  file->label, document ? document->snapshot : NULL,
      file->index, file->size,  second && repeats (second, documents) ? second->path : NULL
    };
    g_array_append_val (listed, entry);
  }
  return listed;
}

static gboolean is_as_indexed (BrresProject *self, const BrresListedFile *file) {
  const BrresDocument *document = brres_workspace_find (self->workspace, file->snapshot->items);
  return file->index && file->index->stamp == document->home.stamp && !file->snapshot->root->edited;
}

const BrresFileIndex *brres_project_get_names (BrresProject *self, const BrresListedFile *file) {
  if (!file->snapshot || is_as_indexed (self, file))
    return file->index;
  BrresFileIndex *index = g_hash_table_lookup (self->open_names, file->snapshot);
  if (!index) {
    index = brres_file_index_new (file->snapshot);
    g_hash_table_insert (self->open_names, brres_snapshot_ref (file->snapshot), index);
  }
  return index;
}
