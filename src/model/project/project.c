/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files of the folder, and their indexes. */

#include "base/name.h"
#include "base/system/disk.h"
#include "model/games/games.h"
#include "model/project/links.h"
#include "model/project/project-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (BrresProject, brres_project, G_TYPE_OBJECT)

static guint changed_signal;

static void free_file (gpointer data) {
  BrresProjectFile *file = data;
  g_clear_pointer (&file->index, brres_file_index_unref);
  g_free (file);
}

static gboolean is_not_among (gpointer snapshot, gpointer index G_GNUC_UNUSED, gpointer snapshots) {
  return !g_ptr_array_find (snapshots, snapshot, NULL);
}

static void forget_closed_names (BrresProject *self) {
  g_hash_table_foreach_remove (self->open_names, is_not_among,
                               brres_workspace_get_snapshots (self->workspace));
}

static void brres_project_finalize (GObject *object) {
  BrresProject *self = BRRES_PROJECT (object);
  brres_workspace_set_grouping (self->workspace, NULL, NULL);
  g_object_unref (self->workspace);
  g_hash_table_unref (self->open_names);
  g_hash_table_unref (self->linked_keys);
  g_clear_error (&self->links_error);
  g_ptr_array_unref (self->links);
  g_hash_table_unref (self->by_path);
  g_ptr_array_unref (self->files);
  g_clear_pointer (&self->walk, brres_walk_free);
  G_OBJECT_CLASS (brres_project_parent_class)->finalize (object);
}

static void brres_project_class_init (BrresProjectClass *klass) {
  G_OBJECT_CLASS (klass)->finalize = brres_project_finalize;
  changed_signal = g_signal_new ("changed", BRRES_TYPE_PROJECT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void brres_project_init (BrresProject *self) {
  self->files = g_ptr_array_new_with_free_func (free_file);
  self->by_path = g_hash_table_new (g_str_hash, g_str_equal);
  self->links = brres_links_new ();
  self->linked_keys = g_hash_table_new (NULL, NULL);
  self->open_names = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) brres_snapshot_unref,
                                            (GDestroyNotify) brres_file_index_unref);
}

BrresProject *brres_project_new (BrresWorkspace *workspace) {
  BrresProject *self = g_object_new (BRRES_TYPE_PROJECT, NULL);
  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (forget_closed_names), self,
                           G_CONNECT_SWAPPED);
  return self;
}

BrresWorkspace *brres_project_get_workspace (BrresProject *self) {
  return self->workspace;
}

const BrresWalk *brres_project_get_walk (BrresProject *self) {
  return self->walk;
}

char *brres_project_make_path (BrresProject *self, const char *relative) {
  g_autofree char *native = g_strdelimit (g_strdup (relative), "/", G_DIR_SEPARATOR);
  return g_build_filename (self->walk->top, native, NULL);
}

BrresProjectFile *brres_project_find_file (BrresProject *self, const char *path) {
  if (!self->walk || !path)
    return NULL;
  BrresProjectFile *file = g_hash_table_lookup (self->by_path, path);
  g_autofree char *real = file ? NULL : brres_disk_get_real_path (path);
  return file ? file : g_hash_table_lookup (self->by_path, real);
}

const char *brres_project_find_path (BrresProject *self, const char *path) {
  const BrresProjectFile *file = brres_project_find_file (self, path);
  return file ? file->path : NULL;
}

gboolean brres_project_file_is_ours (const BrresProjectFile *file) {
  return file->index ? !file->index->is_foreign && !file->index->failure
                     : file->has_known_extension;
}

/* As a file manager has them: folders first, and in any letter case. */
static int compare_files (gconstpointer a, gconstpointer b) {
  const char *first = (*(const BrresProjectFile *const *) a)->relative;
  const char *second = (*(const BrresProjectFile *const *) b)->relative;
  for (;;) {
    gsize first_length = strcspn (first, "/");
    gsize second_length = strcspn (second, "/");
    if (!first[first_length] != !second[second_length])
      return first[first_length] ? -1 : 1;
    int order = g_ascii_strncasecmp (first, second, MIN (first_length, second_length));
    if (order == 0 && first_length != second_length)
      order = first_length < second_length ? -1 : 1;
    if (order == 0)
      order = strncmp (first, second, first_length);
    if (order != 0 || !first[first_length])
      return order;
    first += first_length + 1;
    second += second_length + 1;
  }
}

static BrresProjectFile *new_file (const char *path, const BrresWalkedFile *walked) {
  g_autofree char *label = brres_disk_show_path (walked->path);
  BrresProjectFile *file = g_new0 (BrresProjectFile, 1);
  file->path = brres_name_intern (path, -1);
  file->relative = brres_name_intern (walked->path, -1);
  file->label = brres_name_intern (label, -1);
  file->stamp = walked->stamp;
  file->size = walked->size;
  file->has_known_extension = brres_has_known_extension (walked->path);
  return file;
}

static gboolean is_named_as_pair (const char *first, const char *second) {
  g_autofree char *other = brres_games_get_pair_path (first);
  return other && g_ascii_strcasecmp (other, second) == 0 && g_ascii_strcasecmp (first, second) < 0;
}

/* The two halves are neighbours in the listing, unless some other file has the same stem. */
static void find_pairs (BrresProject *self) {
  for (guint i = 0; i < self->files->len; i++) {
    BrresProjectFile *file = self->files->pdata[i];
    g_autofree char *other = brres_games_get_pair_path (file->path);
    if (!other)
      continue;
    BrresProjectFile *second = g_hash_table_lookup (self->by_path, other);
    if (!second && i + 1 == self->files->len)
      continue;
    if (!second)
      second = self->files->pdata[i + 1];
    if (!second->first_half && is_named_as_pair (file->path, second->path)) {
      file->second_half = second;
      second->first_half = file;
    }
  }
}

/* The notes of a file also depend on its pair and on its fighter's other files. */
static void outdate_companions (BrresProject *self, GHashTable *changed_scopes) {
  for (guint i = 0; i < self->files->len; i++) {
    BrresProjectFile *file = self->files->pdata[i];
    const BrresScope *scope = file->index ? &file->index->scope : NULL;
    if (scope && (g_hash_table_contains (changed_scopes, scope->own_key) ||
                  g_hash_table_contains (changed_scopes, scope->pair)))
      file->is_indexed = FALSE;
  }
}

static void add_changed_scope (GHashTable *changed_scopes, const BrresProjectFile *file) {
  BrresScope scope = file->index ? file->index->scope : brres_games_find_scope (NULL, file->path);
  if (scope.fighter)
    g_hash_table_add (changed_scopes, (gpointer) scope.own_key);
  if (scope.pair)
    g_hash_table_add (changed_scopes, (gpointer) scope.pair);
}

/* Hands the indexes of `old_files` on. */
static void carry_over (BrresProject *self, const GPtrArray *old_files) {
  g_autoptr (GHashTable) changed_scopes = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) survivors = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < old_files->len; i++) {
    const BrresProjectFile *old = old_files->pdata[i];
    BrresProjectFile *file = g_hash_table_lookup (self->by_path, old->path);
    if (!file || file->stamp != old->stamp)
      add_changed_scope (changed_scopes, old);
    if (!file)
      continue;
    g_hash_table_add (survivors, file);
    file->index = old->index ? brres_file_index_ref (old->index) : NULL;
    file->is_indexed = old->is_indexed && file->stamp == old->stamp;
  }
  for (guint i = 0; i < self->files->len; i++)
    if (!g_hash_table_contains (survivors, self->files->pdata[i]))
      add_changed_scope (changed_scopes, self->files->pdata[i]);
  outdate_companions (self, changed_scopes);
}

static void list_walked (BrresProject *self) {
  for (guint i = 0; i < self->walk->files->len; i++) {
    const BrresWalkedFile *walked = &g_array_index (self->walk->files, BrresWalkedFile, i);
    g_autofree char *path = brres_project_make_path (self, walked->path);
    BrresProjectFile *file = new_file (path, walked);
    g_ptr_array_add (self->files, file);
    g_hash_table_insert (self->by_path, (gpointer) file->path, file);
  }
  g_ptr_array_sort (self->files, compare_files);
  find_pairs (self);
}

/* `walk` may be NULL. */
static void set_walk (BrresProject *self, BrresWalk *walk) {
  /* Until the views have caught up, they may still point into the old indexes. */
  g_autoptr (GPtrArray) old_files = self->files;
  g_autoptr (BrresWalk) old_walk G_GNUC_UNUSED = self->walk;
  self->walk = walk;
  self->files = g_ptr_array_new_with_free_func (free_file);
  g_hash_table_remove_all (self->by_path);
  if (walk)
    list_walked (self);
  carry_over (self, old_files);
  brres_project_read_links (self);
  brres_project_regroup (self);
  g_signal_emit (self, changed_signal, 0);
}

void brres_project_take_walk (BrresProject *self, BrresWalk *walk) {
  if (self->walk && brres_walk_equal (self->walk, walk) &&
      brres_links_get_stamp (walk->top) == self->links_stamp)
    brres_walk_free (walk);
  else
    set_walk (self, walk);
}

void brres_project_close (BrresProject *self) {
  set_walk (self, NULL);
}

GArray *brres_project_list_unindexed (BrresProject *self) {
  GArray *inputs = brres_survey_inputs_new ();
  for (guint i = 0; i < self->files->len; i++) {
    const BrresProjectFile *file = self->files->pdata[i];
    if (!file->is_indexed)
      brres_survey_inputs_add (inputs, file->path, FALSE);
  }
  return inputs;
}

void brres_project_add_indexes (BrresProject *self, const GArray *inputs, guint first,
                                const GPtrArray *indexes) {
  g_autoptr (GPtrArray) old =
      g_ptr_array_new_with_free_func ((GDestroyNotify) brres_file_index_unref);
  for (guint i = 0; i < indexes->len; i++) {
    const char *path = g_array_index (inputs, BrresSurveyInput, first + i).path;
    BrresProjectFile *file = g_hash_table_lookup (self->by_path, path);
    if (!file)
      continue;
    if (file->index)
      g_ptr_array_add (old, file->index);
    file->index = brres_file_index_ref (indexes->pdata[i]);
    file->is_indexed = TRUE;
  }
  if (self->links->len > 0)
    brres_project_regroup (self);
  g_signal_emit (self, changed_signal, 0);
}

static void add_index (const BrresFinding *finding, gpointer indexes) {
  g_ptr_array_add (indexes, brres_file_index_new_from_finding (finding));
}

gboolean brres_project_read (BrresProject *self, const char *folder, GError **error) {
  g_autofree char *real = brres_disk_get_real_path (folder);
  BrresWalk *walk = brres_walk_new (real, NULL, error);
  if (!walk)
    return FALSE;
  brres_project_take_walk (self, walk);
  g_autoptr (GArray) inputs = brres_project_list_unindexed (self);
  g_autoptr (GPtrArray) indexes =
      g_ptr_array_new_with_free_func ((GDestroyNotify) brres_file_index_unref);
  brres_survey (inputs, BRRES_SURVEY_DAMAGED_TOO, add_index, indexes, NULL);
  brres_project_add_indexes (self, inputs, 0, indexes);
  return TRUE;
}

BrresProjectCounts brres_project_count (BrresProject *self) {
  BrresProjectCounts counts = { 0 };
  if (!self->walk)
    return counts;
  counts.n_foreign = self->walk->n_special;
  counts.n_unreadable = self->walk->failures->len + (self->links_error != NULL);
  counts.n_loops = self->walk->n_loops;
  for (guint i = 0; i < self->files->len; i++) {
    const BrresProjectFile *file = self->files->pdata[i];
    counts.n_unindexed += !file->is_indexed;
    if (brres_project_file_is_ours (file)) {
      counts.n_files++;
      counts.size += file->size;
    }
    if (file->index) {
      counts.n_with_errors += file->index->n_errors > 0;
      counts.n_foreign += file->index->is_foreign;
      counts.n_unreadable += file->index->failure != NULL;
    }
  }
  return counts;
}

char *brres_project_counts_describe_passed_over (const BrresProjectCounts *counts) {
  GString *text = g_string_new (NULL);
  if (counts->n_foreign > 0)
    g_string_append_printf (
        text, ngettext ("%u of another format", "%u of other formats", counts->n_foreign),
        counts->n_foreign);
  if (counts->n_unreadable > 0) {
    g_string_append (text, text->len > 0 ? ", " : "");
    g_string_append_printf (text, ngettext ("%u unreadable", "%u unreadable", counts->n_unreadable),
                            counts->n_unreadable);
  }
  if (counts->n_loops > 0) {
    g_string_append (text, text->len > 0 ? ", " : "");
    g_string_append_printf (
        text,
        ngettext ("%u link that loops or repeats", "%u links that loop or repeat", counts->n_loops),
        counts->n_loops);
  }
  return g_string_free (text, text->len == 0);
}

GPtrArray *brres_project_list_failures (BrresProject *self) {
  GPtrArray *texts = g_ptr_array_new ();
  if (self->links_error)
    g_ptr_array_add (texts, self->links_error->message);
  for (guint i = 0; self->walk && i < self->walk->failures->len; i++)
    g_ptr_array_add (texts, ((GError *) self->walk->failures->pdata[i])->message);
  for (guint i = 0; i < self->files->len; i++) {
    const BrresFileIndex *index = ((const BrresProjectFile *) self->files->pdata[i])->index;
    if (index && index->failure)
      g_ptr_array_add (texts, index->failure);
  }
  return texts;
}
