/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/system/walk.h"

#include "base/error.h"
#include "base/system/disk.h"
#include "base/system/folder.h"
#include "base/system/native.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define OWN_PREFIX ".brres-"

typedef struct {
  BrresWalk *walk;
  GHashTable *listed; /* the real paths of the files and folders */
  GQueue links;       /* their paths from the top; they wait until all else is listed */
  BrresProgress *progress;
} Walker;

static gboolean is_left_out (const char *name) {
  static const char *const names[] = { ".git", ".hg", ".svn", NULL };
  return g_strv_contains (names, name) || g_str_has_prefix (name, OWN_PREFIX);
}

static void add_failure (Walker *walker, const char *path, int code) {
  GError *failure = NULL;
  brres_disk_fail (&failure, path, code);
  g_ptr_array_add (walker->walk->failures, failure);
}

static gboolean may_go_on (const Walker *walker, GError **error) {
  if (g_hash_table_size (walker->listed) <= BRRES_MAX_WALKED)
    return brres_progress_update (walker->progress, 0, 0, error);
  g_autofree char *shown = brres_disk_show_path (walker->walk->top);
  return brres_fail (error, BRRES_ERROR_LIMIT,
                     _ ("%s: It is past the limit of %d files and folders"), shown,
                     BRRES_MAX_WALKED);
}

static gboolean add (Walker *walker, const char *below, const char *real,
                     const BrresNativeStatus *status, GError **error);

static gboolean add_folder (Walker *walker, const char *below, const char *real, GError **error) {
  g_autofree char *folder = g_build_filename (walker->walk->top, below, NULL);
  g_autoptr (GPtrArray) names = brres_disk_list_folder (folder, NULL);
  if (!names) {
    add_failure (walker, folder, errno);
    return TRUE;
  }
  g_ptr_array_add (walker->walk->folders, g_strdup (folder));
  for (guint i = 0; i < names->len; i++) {
    if (is_left_out (names->pdata[i]))
      continue;
    g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);
    g_autofree char *inner = g_build_path ("/", below, names->pdata[i], NULL);
    g_autofree char *inner_real = g_build_filename (real, names->pdata[i], NULL);
    BrresNativeStatus status;
    if (!brres_native_get_own_status (path, &status))
      add_failure (walker, path, errno);
    else if (status.kind == BRRES_NATIVE_LINK)
      g_queue_push_tail (&walker->links, g_steal_pointer (&inner));
    else if (!add (walker, inner, inner_real, &status, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean add (Walker *walker, const char *below, const char *real,
                     const BrresNativeStatus *status, GError **error) {
  if (!g_hash_table_add (walker->listed, g_strdup (real)))
    return TRUE;
  if (!may_go_on (walker, error))
    return FALSE;
  if (status->kind == BRRES_NATIVE_FOLDER)
    return add_folder (walker, below, real, error);
  if (status->kind == BRRES_NATIVE_FILE) {
    BrresWalkedFile file = { g_strdup (below), brres_disk_get_stamp (real), status->size };
    g_array_append_val (walker->walk->files, file);
  } else {
    walker->walk->n_special++;
  }
  return TRUE;
}

static gboolean holds (const char *folder, const char *path) {
  gsize length = strlen (folder);
  return g_str_has_prefix (path, folder) &&
         (G_IS_DIR_SEPARATOR (path[length]) || G_IS_DIR_SEPARATOR (folder[length - 1]));
}

/* A link to a folder above itself is a loop too, even if that folder lies outside the top. */
static gboolean follow (Walker *walker, const char *below, const char *real_top, GError **error) {
  g_autofree char *path = g_build_filename (walker->walk->top, below, NULL);
  BrresNativeStatus status;
  if (!brres_native_get_status (path, &status)) {
    if (errno == ELOOP)
      walker->walk->n_loops++;
    else
      add_failure (walker, path, errno);
    return TRUE;
  }
  g_autofree char *real = brres_disk_get_real_path (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *real_folder = brres_disk_get_real_path (folder);
  if (!g_hash_table_contains (walker->listed, real) && !holds (real, real_folder) &&
      !holds (real, real_top))
    return add (walker, below, real, &status, error);
  walker->walk->n_loops++;
  return TRUE;
}

static gboolean add_all (Walker *walker, GError **error) {
  BrresWalk *walk = walker->walk;
  g_autofree char *real_top = brres_disk_get_real_path (walk->top);
  g_hash_table_add (walker->listed, g_strdup (real_top));
  if (!add_folder (walker, "", real_top, error))
    return FALSE;
  if (walk->folders->len == 0) {
    g_propagate_error (error, g_ptr_array_steal_index (walk->failures, 0));
    return FALSE;
  }
  while (walker->links.length > 0) {
    g_autofree char *link = g_queue_pop_head (&walker->links);
    if (!follow (walker, link, real_top, error))
      return FALSE;
  }
  return TRUE;
}

static void clear_file (gpointer data) {
  g_free (((BrresWalkedFile *) data)->path);
}

static int compare_files (gconstpointer a, gconstpointer b) {
  return strcmp (((const BrresWalkedFile *) a)->path, ((const BrresWalkedFile *) b)->path);
}

BrresWalk *brres_walk_new (const char *top, BrresProgress *progress, GError **error) {
  g_autoptr (BrresWalk) walk = g_new0 (BrresWalk, 1);
  walk->top = g_strdup (top);
  walk->files = g_array_new (FALSE, FALSE, sizeof (BrresWalkedFile));
  g_array_set_clear_func (walk->files, clear_file);
  walk->folders = g_ptr_array_new_with_free_func (g_free);
  walk->failures = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  g_autoptr (GHashTable) listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Walker walker = { walk, listed, G_QUEUE_INIT, progress };
  gboolean is_whole = add_all (&walker, error);
  g_queue_clear_full (&walker.links, g_free);
  g_array_sort (walk->files, compare_files);
  return is_whole ? g_steal_pointer (&walk) : NULL;
}

gboolean brres_walk_equal (const BrresWalk *a, const BrresWalk *b) {
  if (a->files->len != b->files->len || a->folders->len != b->folders->len ||
      a->failures->len != b->failures->len || a->n_loops != b->n_loops ||
      a->n_special != b->n_special)
    return FALSE;
  for (guint i = 0; i < a->folders->len; i++)
    if (strcmp (a->folders->pdata[i], b->folders->pdata[i]) != 0)
      return FALSE;
  for (guint i = 0; i < a->files->len; i++) {
    const BrresWalkedFile *first = &g_array_index (a->files, BrresWalkedFile, i);
    const BrresWalkedFile *second = &g_array_index (b->files, BrresWalkedFile, i);
    if (first->stamp != second->stamp || strcmp (first->path, second->path) != 0)
      return FALSE;
  }
  return TRUE;
}

void brres_walk_free (BrresWalk *walk) {
  g_ptr_array_unref (walk->failures);
  g_ptr_array_unref (walk->folders);
  g_array_unref (walk->files);
  g_free (walk->top);
  g_free (walk);
}
