/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/document/extract.h"

#include "base/system/disk.h"
#include "base/system/replacement.h"
#include "format/brres/archive.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum {
  FOLDER_MODE = 0777,
};

gboolean brres_extract_makes_folder (const BrresItem *item) {
  BrresPartKind kind = item->part->kind;
  return kind == BRRES_PART_FOLDER || kind == BRRES_PART_DIRECTORY ||
         (!item->parent && kind != BRRES_PART_STANDALONE && kind != BRRES_PART_RAW);
}

static GBytes *encode (const BrresItem *item, BrresProgress *progress, GError **error) {
  g_autoptr (BrresPart) part = NULL;
  if (item->part->kind == BRRES_PART_SUBFILE) {
    part = brres_standalone_new (item->part, brres_item_get_archive (item)->part);
  } else if (item->part->member_header && !item->part->salvaged) {
    /* A member has no extension to say that it is compressed. */
    part = brres_part_copy (item->part);
    part->edited = item->part->edited;
    part->repacked = TRUE;
    part->packing.n_codecs = 0;
  }
  return brres_part_write (part ? part : item->part, progress, error);
}

static void list_children (const BrresItem *item, GPtrArray *children) {
  for (guint i = 0; i < item->part->children->len; i++) {
    const BrresItem *child =
        brres_snapshot_find (item->snapshot, brres_part_child (item->part, i)->uid);
    if (child->part->kind == BRRES_PART_DIRECTORY && !*child->name)
      list_children (child, children);
    else if (!child->part->missing)
      g_ptr_array_add (children, (gpointer) child);
  }
}

/* A file or a folder to make. */
typedef struct {
  const BrresItem *item;
  char *path;
  gboolean is_chosen; /* the user gave this very path, so it may lead anywhere */
} Output;

static void clear_output (gpointer data) {
  g_free (((Output *) data)->path);
}

static GArray *new_outputs (void) {
  GArray *outputs = g_array_new (FALSE, FALSE, sizeof (Output));
  g_array_set_clear_func (outputs, clear_output);
  return outputs;
}

static void list_many (GArray *outputs, const GPtrArray *items, const char *folder);

static void list_one (GArray *outputs, Output output) {
  g_array_append_val (outputs, output);
  if (brres_extract_makes_folder (output.item)) {
    g_autoptr (GPtrArray) children = g_ptr_array_new ();
    list_children (output.item, children);
    list_many (outputs, children, output.path);
  }
}

static void list_many (GArray *outputs, const GPtrArray *items, const char *folder) {
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < items->len; i++) {
    g_autofree char *wanted = brres_extract_get_file_name (items->pdata[i]);
    g_autofree char *name = brres_extract_claim_name (wanted, taken);
    list_one (outputs, (Output){ items->pdata[i], g_build_filename (folder, name, NULL), FALSE });
  }
}

static GArray *list_outputs (const BrresItem *item, const char *path) {
  GArray *outputs = new_outputs ();
  list_one (outputs, (Output){ item, g_strdup (path), TRUE });
  return outputs;
}

gboolean brres_extract_require_no_link (const char *path, GError **error) {
  if (!g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return TRUE;
  g_autofree char *shown = brres_disk_show_path (path);
  return brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("%s is a symbolic link, which could lead out of the folder"), shown);
}

static gboolean require_safe (const GArray *outputs, GError **error) {
  for (guint i = 0; i < outputs->len; i++) {
    const Output *output = &g_array_index (outputs, Output, i);
    if (output->item->is_section || output->item->part->kind == BRRES_PART_LIST)
      return brres_fail (error, BRRES_ERROR_REFUSED, _ ("A group is no file; choose a subfile"));
    if (!output->is_chosen && !brres_extract_require_no_link (output->path, error))
      return FALSE;
  }
  return TRUE;
}

gboolean brres_extract_make_folder (const char *path, GError **error) {
  return g_mkdir_with_parents (path, FOLDER_MODE) == 0 || brres_disk_fail (error, path, errno);
}

static gboolean write_output (const Output *output, GPtrArray *written, BrresProgress *progress,
                              GError **error) {
  if (brres_extract_makes_folder (output->item))
    return brres_extract_make_folder (output->path, error);
  g_autoptr (GBytes) bytes = encode (output->item, progress, error);
  if (!bytes ||
      !(output->is_chosen ? brres_disk_write : brres_disk_write_copy) (output->path, bytes, error))
    return FALSE;
  g_ptr_array_add (written, g_strdup (output->path));
  return TRUE;
}

static gboolean write_outputs (const GArray *outputs, GPtrArray *written, BrresProgress *progress,
                               GError **error) {
  for (guint i = 0; i < outputs->len; i++)
    if (!brres_progress_update (progress, i, outputs->len, error) ||
        !write_output (&g_array_index (outputs, Output, i), written, progress, error))
      return FALSE;
  return TRUE;
}

gboolean brres_extract_would_replace (const BrresItem *item, const char *path, const char *file) {
  g_autoptr (GArray) outputs = list_outputs (item, path);
  for (guint i = 0; i < outputs->len; i++)
    if (brres_disk_is_same_file (g_array_index (outputs, Output, i).path, file))
      return TRUE;
  return FALSE;
}

gboolean brres_extract (const BrresItem *item, const char *path, GPtrArray *written,
                        BrresProgress *progress, GError **error) {
  g_autoptr (GArray) outputs = list_outputs (item, path);
  return require_safe (outputs, error) && write_outputs (outputs, written, progress, error);
}

gboolean brres_extract_many (const GPtrArray *items, const char *folder, GPtrArray *written,
                             BrresProgress *progress, GError **error) {
  g_autoptr (GArray) outputs = new_outputs ();
  list_many (outputs, items, folder);
  return require_safe (outputs, error) && brres_extract_make_folder (folder, error) &&
         write_outputs (outputs, written, progress, error);
}
