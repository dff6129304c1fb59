/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which of the project's files go together. */

#include "base/system/disk.h"
#include "model/games/games.h"
#include "model/project/links.h"
#include "model/project/project-private.h"

#include <glib/gi18n.h>

static BrresScope get_scope (const BrresProjectFile *file) {
  gboolean was_read = file->index && brres_project_file_is_ours (file);
  return was_read ? file->index->scope : brres_games_find_scope (NULL, file->path);
}

static const char *choose_key (BrresProject *self, const BrresProjectFile *file,
                               const BrresScope *scope) {
  if (scope->own_key)
    return scope->own_key;
  const char *linked = g_hash_table_lookup (self->linked_keys, file);
  if (linked)
    return linked;
  return scope->pair ? scope->pair : file->path;
}

const char *brres_project_get_key (BrresProject *self, const char *path) {
  const BrresProjectFile *file = brres_project_find_file (self, path);
  BrresScope scope = get_scope (file);
  return choose_key (self, file, &scope);
}

static const char *get_key (const BrresDocument *document, gpointer project) {
  const BrresProjectFile *file = brres_project_find_file (project, document->home.path);
  const BrresScope *scope = &document->snapshot->scope;
  return file ? choose_key (project, file, scope) : scope->own_key;
}

static void list_linked (const char *key, GPtrArray *paths, gpointer data) {
  const BrresProject *self = data;
  for (guint i = 0; g_hash_table_size (self->linked_keys) > 0 && i < self->files->len; i++) {
    const BrresProjectFile *file = self->files->pdata[i];
    if (g_hash_table_lookup (self->linked_keys, file) == key)
      g_ptr_array_add (paths, g_strdup (file->path));
  }
}

/* NULL if it is not there at present. A path from the links can lead to no other file than these.
 */
static BrresProjectFile *find_linked (BrresProject *self, const char *relative) {
  g_autofree char *path = brres_project_make_path (self, relative);
  return g_hash_table_lookup (self->by_path, path);
}

/* That of its first file of a known game, or else of its first. NULL if none of them is there. */
static const char *find_group_key (BrresProject *self, const GPtrArray *group) {
  const char *key = NULL;
  for (guint i = 0; i < group->len; i++) {
    const BrresProjectFile *file = find_linked (self, group->pdata[i]);
    const char *own_key = file ? get_scope (file).own_key : NULL;
    if (own_key)
      return own_key;
    if (file && !key)
      key = file->path;
  }
  return key;
}

static void set_linked_key (BrresProject *self, BrresProjectFile *file, const char *key) {
  BrresProjectFile *other = file->first_half ? file->first_half : file->second_half;
  g_hash_table_insert (self->linked_keys, file, (gpointer) key);
  if (other)
    g_hash_table_insert (self->linked_keys, other, (gpointer) key);
}

void brres_project_regroup (BrresProject *self) {
  static const BrresGrouping grouping = { get_key, list_linked };
  g_hash_table_remove_all (self->linked_keys);
  for (guint i = 0; i < self->links->len; i++) {
    const GPtrArray *group = self->links->pdata[i];
    const char *key = find_group_key (self, group);
    for (guint k = 0; k < group->len; k++) {
      BrresProjectFile *file = find_linked (self, group->pdata[k]);
      if (file)
        set_linked_key (self, file, key);
    }
  }
  brres_workspace_set_grouping (self->workspace, &grouping, self);
}

void brres_project_read_links (BrresProject *self) {
  g_clear_error (&self->links_error);
  g_ptr_array_unref (self->links);
  self->links_stamp = self->walk ? brres_links_get_stamp (self->walk->top) : 0;
  self->links = self->walk ? brres_links_read (self->walk->top, &self->links_error) : NULL;
  if (!self->links)
    self->links = brres_links_new ();
}

/* Another program may have changed them, and what cannot be read must not be overwritten. */
static gboolean refresh_links (BrresProject *self, GError **error) {
  brres_project_read_links (self);
  if (self->links_error)
    g_propagate_error (error, g_error_copy (self->links_error));
  return !self->links_error;
}

static gboolean require_one_game_scope (BrresProject *self, const GPtrArray *group,
                                        GError **error) {
  const BrresProjectFile *known = NULL;
  for (guint i = 0; i < group->len; i++) {
    const BrresProjectFile *file = find_linked (self, group->pdata[i]);
    if (!file || !get_scope (file).own_key)
      continue;
    if (known && get_scope (known).own_key != get_scope (file).own_key)
      return brres_fail (error, BRRES_ERROR_REFUSED,
                         _ ("The game does not load %s together with %s"), file->label,
                         known->label);
    known = file;
  }
  return TRUE;
}

/* Stores the links if `are_good`, and then goes by what is stored. */
static gboolean finish_links (BrresProject *self, gboolean are_good, GError **error) {
  gboolean is_stored = are_good && brres_links_write (self->links, self->walk->top, error);
  brres_project_read_links (self);
  brres_project_regroup (self);
  return is_stored;
}

static const char *get_link_name (const BrresProjectFile *file) {
  return file->first_half ? file->first_half->relative : file->relative;
}

gboolean brres_project_link (BrresProject *self, const char *const *paths, GError **error) {
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  for (; *paths; paths++) {
    const BrresProjectFile *file = brres_project_find_file (self, *paths);
    g_autofree char *shown = brres_disk_show_path (*paths);
    if (!file || !brres_project_file_is_ours (file))
      return brres_fail (error, BRRES_ERROR_REFUSED, _ ("%s is not among the project's files"),
                         shown);
    g_ptr_array_add (names, (gpointer) get_link_name (file));
  }
  if (names->len == 0 || !refresh_links (self, error))
    return names->len == 0;
  brres_links_join (self->links, names);
  const GPtrArray *group = brres_links_find (self->links, names->pdata[0]);
  return !group || finish_links (self, require_one_game_scope (self, group, error), error);
}

gboolean brres_project_unlink (BrresProject *self, const char *path, GError **error) {
  const BrresProjectFile *file = brres_project_find_file (self, path);
  if (!file || !refresh_links (self, error))
    return !file;
  brres_links_remove (self->links, get_link_name (file));
  return finish_links (self, TRUE, error);
}

gboolean brres_project_is_linked (BrresProject *self, const char *path) {
  return g_hash_table_contains (self->linked_keys, brres_project_find_file (self, path));
}
