/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/project/places.h"

static BrresProjectSearch *new_empty (void) {
  BrresProjectSearch *found = g_new0 (BrresProjectSearch, 1);
  found->files = g_array_new (FALSE, FALSE, sizeof (BrresProjectPlace));
  found->indexes = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_file_index_unref);
  return found;
}

static void add_file (BrresProjectSearch *found, const BrresListedFile *file,
                      const BrresFileIndex *index) {
  BrresProjectPlace place = { file->path, file->label,
                              file->snapshot ? file->snapshot->root->uid : 0, .index = index };
  g_array_append_val (found->files, place);
  g_ptr_array_add (found->indexes, brres_file_index_ref (index));
}

BrresProjectSearch *brres_project_search (BrresProject *self, const char *text, guint limit) {
  BrresProjectSearch *found = new_empty ();
  g_autoptr (GArray) files = brres_project_list (self);
  for (guint i = 0; i < files->len; i++) {
    const BrresListedFile *file = &g_array_index (files, BrresListedFile, i);
    const BrresFileIndex *index = brres_project_get_names (self, file);
    if (index)
      add_file (found, file, index);
    else
      found->n_unsearched++;
  }
  found->search = brres_search_new (found->indexes, text, limit);
  return found;
}

/* The first entry that bears a name of this kind, or else the first reference to it, or NULL. */
static const BrresSpot *find_spot (const BrresFileIndex *index, BrresNamespace names,
                                   const char *name) {
  const BrresIndexedName *indexed = brres_file_index_find_name (index, name);
  for (guint i = 0; indexed && i < indexed->n_spots; i++)
    if (indexed->spots[i].names == names)
      return &indexed->spots[i];
  return NULL;
}

/* An open file of another scope goes by its names on disk, since indexing each of its versions
 * would slow down every edit. */
static gboolean may_use (const BrresListedFile *file, const char *key, const BrresScope *scope) {
  if (key == scope->key)
    return !file->snapshot && !brres_scope_is_alternative (&file->index->scope, scope);
  return !file->index->scope.own_key || !scope->own_key;
}

BrresProjectSearch *brres_project_search_users (BrresProject *self, BrresTarget target) {
  BrresProjectSearch *found = new_empty ();
  found->search = brres_search_new_empty ();
  const BrresScope *scope = &target.item->snapshot->scope;
  const char *name = brres_target_get_name (target);
  BrresNamespace names = brres_target_get_namespace (target);
  g_autoptr (GArray) files = brres_project_list (self);
  g_autoptr (GHashTable) supplied = g_hash_table_new (NULL, NULL); /* scopes that have the name */
  g_autoptr (GArray) askers = g_array_new (FALSE, FALSE, sizeof (BrresMatch));
  for (guint i = 0; i < files->len && names < BRRES_N_NAMESPACES; i++) {
    const BrresListedFile *file = &g_array_index (files, BrresListedFile, i);
    const BrresSpot *spot = file->index ? find_spot (file->index, names, name) : NULL;
    if (spot && spot->is_reference)
      g_array_append_vals (askers, &(BrresMatch){ name, i, *spot }, 1);
    else if (spot)
      g_hash_table_add (supplied, (gpointer) brres_project_get_key (self, file->path));
  }
  g_hash_table_remove (supplied, scope->key);
  for (guint i = 0; i < askers->len; i++) {
    BrresMatch match = g_array_index (askers, BrresMatch, i);
    const BrresListedFile *file = &g_array_index (files, BrresListedFile, match.file);
    const char *key = brres_project_get_key (self, file->path);
    if (g_hash_table_contains (supplied, key) || !may_use (file, key, scope))
      continue;
    match.file = found->files->len;
    g_array_append_val (found->search->matches, match);
    add_file (found, file, file->index);
  }
  found->search->n_matches = found->search->n_files = found->files->len;
  return found;
}

void brres_project_search_free (BrresProjectSearch *found) {
  brres_search_free (found->search);
  g_ptr_array_unref (found->indexes);
  g_array_unref (found->files);
  g_free (found);
}

BrresProjectPlace brres_project_search_get_place (const BrresProjectSearch *found, guint match) {
  const BrresMatch *matched = brres_search_get (found->search, match);
  BrresProjectPlace place = g_array_index (found->files, BrresProjectPlace, matched->file);
  place.spot = matched->spot;
  return place;
}

BrresTarget brres_project_resolve (BrresProject *self, const BrresProjectPlace *place) {
  BrresWorkspace *workspace = brres_project_get_workspace (self);
  const BrresItem *root = brres_snapshots_resolve (brres_workspace_get_snapshots (workspace),
                                                   (BrresRef){ place->root, 0 })
                              .item;
  const BrresDocument *document =
      !root && place->path ? brres_workspace_find_path (workspace, place->path) : NULL;
  if (document)
    root = document->snapshot->items;
  return root ? brres_spot_resolve (place->spot, root->snapshot) : (BrresTarget){ 0 };
}
