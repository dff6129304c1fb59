/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/extract.h"

#include "format/archive/archive.h"
#include "model/disk.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum {
  MAX_STEM_LENGTH = 200,
  FOLDER_MODE = 0777,
};

gboolean brres_extract_makes_folder (const BrresItem *item) {
  BrresPartKind kind = item->part->kind;
  return kind == BRRES_PART_FOLDER || kind == BRRES_PART_DIRECTORY ||
         (!item->parent && kind != BRRES_PART_STANDALONE && kind != BRRES_PART_RAW);
}

static gboolean is_device_name (const char *name) {
  return g_regex_match_simple ("^(con|prn|aux|nul|com[0-9]|lpt[0-9])(\\.|$)", name,
                               G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* Writes as %NN whatever could lead out of a folder, hide a file or trouble Windows. */
static void append_safely (GString *text, const char *name) {
  for (const char *at = name; *at && text->len < MAX_STEM_LENGTH; at++) {
    gboolean is_edge = at == name || !at[1];
    if (!g_ascii_isprint (*at) || strchr ("/\\:*?\"<>|%", *at) || (is_edge && strchr (". ", *at)) ||
        (at == name && strlen (name) >= 3 && strchr ("cpanlCPANL", *at) && is_device_name (name)))
      g_string_append_printf (text, "%%%02X", (guchar) *at);
    else
      g_string_append_c (text, *at);
  }
}

char *brres_extract_get_stem (const BrresItem *item) {
  GString *text = g_string_new (NULL);
  append_safely (text, brres_target_get_name ((BrresTarget){ item, 0 }));
  if (text->len == 0)
    g_string_append (text, "unnamed");
  return g_string_free (text, FALSE);
}

char *brres_extract_get_file_name (const BrresItem *item) {
  const BrresPart *part = item->part;
  g_autofree char *stem = brres_extract_get_stem (item);
  GString *text = g_string_new (stem);
  if (part->type < BRRES_N_TYPES) {
    g_autofree char *extension = g_ascii_strdown (brres_types[part->type].magic, -1);
    g_string_append_printf (text, ".%s", extension);
  } else if (part->member_header) {
    g_string_append (text, part->kind == BRRES_PART_ARCHIVE ? ".brres"
                           : part->kind == BRRES_PART_ARC   ? ".pac"
                                                            : ".bin");
  }
  return g_string_free (text, FALSE);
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

char *brres_extract_claim_name (const char *wanted, GHashTable *taken) {
  const char *dot = strrchr (wanted, '.');
  int stem = (int) (dot ? dot - wanted : (gssize) strlen (wanted));
  char *name = g_strdup (wanted);
  for (guint number = 2; !g_hash_table_add (taken, g_ascii_strdown (name, -1)); number++) {
    g_free (name);
    name = g_strdup_printf ("%.*s~%u%s", stem, wanted, number, wanted + stem);
  }
  return name;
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
  if (!bytes || !brres_disk_write (output->path, bytes, error))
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
