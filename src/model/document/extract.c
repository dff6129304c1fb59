/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/document/extract.h"

#include "base/system/disk.h"
#include "base/system/folder.h"
#include "base/system/replacement.h"
#include "format/brres/archive.h"
#include "model/document/document.h"

#include <glib/gi18n.h>

/* A file or a folder to make. */
typedef struct {
  const BrresItem *item;
  char *path;
  gboolean is_chosen;       /* the user gave this very path, so it may lead anywhere */
  const BrresItem *palette; /* to write beside it, or NULL */
} Output;

BrresExtraction brres_extraction_new (void) {
  return (BrresExtraction){ .open_files = g_ptr_array_new_with_free_func (g_free),
                            .written = g_ptr_array_new_with_free_func (g_free),
                            .kept = g_ptr_array_new_with_free_func (g_free),
                            .remarks = g_ptr_array_new_with_free_func (g_free) };
}

void brres_extraction_clear (BrresExtraction *extraction) {
  g_clear_pointer (&extraction->open_files, g_ptr_array_unref);
  g_clear_pointer (&extraction->written, g_ptr_array_unref);
  g_clear_pointer (&extraction->kept, g_ptr_array_unref);
  g_clear_pointer (&extraction->remarks, g_ptr_array_unref);
}

gboolean brres_extraction_require_safe (const BrresExtraction *extraction, const char *path,
                                        gboolean is_chosen, GError **error) {
  g_autofree char *shown = brres_disk_show_path (path);
  if (!is_chosen && brres_disk_is_link (path))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("%s is a symbolic link, which could lead out of the folder"), shown);
  if (!brres_disk_is_file (path))
    return TRUE;
  for (guint i = 0; i < extraction->open_files->len; i++)
    if (brres_disk_is_same_file (path, extraction->open_files->pdata[i]))
      return brres_fail (error, BRRES_ERROR_REFUSED,
                         _ ("%s is open, and writing over it would destroy it"), shown);
  return TRUE;
}

gboolean brres_extraction_must_keep (const BrresExtraction *extraction, const char *path,
                                     GBytes *contents) {
  if (extraction->replaces || !brres_disk_is_file (path))
    return FALSE;
  g_autoptr (GBytes) present = brres_disk_read (path, NULL);
  return !present || !g_bytes_equal (present, contents);
}

gboolean brres_extract_makes_folder (const BrresItem *item) {
  BrresPartKind kind = item->part->kind;
  return kind == BRRES_PART_FOLDER || kind == BRRES_PART_DIRECTORY ||
         (!item->parent && kind != BRRES_PART_STANDALONE && kind != BRRES_PART_RAW);
}

/* As when saving under another name, an extension such as .szs decides. */
static BrresPacking choose_packing (const BrresItem *item, const char *path) {
  g_autofree char *own_name = brres_extract_get_file_name (item);
  BrresDocument document = { (BrresSnapshot *) item->snapshot, .home.path = own_name };
  /* A member of an ARC has no extension to say that it is compressed, so it comes out unpacked. */
  if (!item->part->member_header)
    document.home.packing = item->part->packing;
  if (item->part->kind == BRRES_PART_RAW)
    return document.home.packing;
  return brres_document_choose_packing (&document, path);
}

static GBytes *encode (const BrresItem *item, const char *path, BrresProgress *progress,
                       GError **error) {
  if (item->part->kind == BRRES_PART_SUBFILE) {
    g_autoptr (BrresPart) standalone =
        brres_standalone_new (item->part, brres_item_get_archive (item)->part);
    return brres_part_write (standalone, progress, error);
  }
  BrresPacking packing = choose_packing (item, path);
  gboolean is_packed_so =
      packing.n_codecs == item->part->packing.n_codecs &&
      memcmp (packing.codecs, item->part->packing.codecs, packing.n_codecs) == 0;
  if (is_packed_so || item->part->salvaged)
    return brres_part_write (item->part, progress, error);
  g_autoptr (BrresPart) repacked = brres_part_copy (item->part);
  repacked->edited = item->part->edited;
  repacked->repacked = TRUE;
  repacked->packing = packing;
  return brres_part_write (repacked, progress, error);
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

static void clear_output (gpointer data) {
  g_free (((Output *) data)->path);
}

static GArray *new_outputs (void) {
  GArray *outputs = g_array_new (FALSE, FALSE, sizeof (Output));
  g_array_set_clear_func (outputs, clear_output);
  return outputs;
}

static void list_many (GArray *outputs, const GPtrArray *items, const char *folder,
                       GHashTable *palettes);

static void list_one (GArray *outputs, Output output, GHashTable *palettes) {
  output.palette = palettes ? g_hash_table_lookup (palettes, output.item) : NULL;
  g_array_append_val (outputs, output);
  if (brres_extract_makes_folder (output.item)) {
    g_autoptr (GPtrArray) children = g_ptr_array_new ();
    list_children (output.item, children);
    list_many (outputs, children, output.path, palettes);
  }
}

static void list_many (GArray *outputs, const GPtrArray *items, const char *folder,
                       GHashTable *palettes) {
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < items->len; i++) {
    g_autofree char *wanted = brres_extract_get_file_name (items->pdata[i]);
    g_autofree char *name = brres_extract_claim_name (wanted, taken);
    list_one (outputs, (Output){ items->pdata[i], .path = g_build_filename (folder, name, NULL) },
              palettes);
  }
}

static gboolean require_safe (const BrresExtraction *extraction, const GArray *outputs,
                              GError **error) {
  for (guint i = 0; i < outputs->len; i++) {
    const Output *output = &g_array_index (outputs, Output, i);
    if (output->item->is_section || output->item->part->kind == BRRES_PART_LIST)
      return brres_fail (error, BRRES_ERROR_REFUSED, _ ("A group is no file; choose a subfile"));
    g_autofree char *beside =
        output->palette ? brres_extract_get_palette_path (output->path) : NULL;
    if (!brres_extraction_require_safe (extraction, output->path, output->is_chosen, error) ||
        (beside && !brres_extraction_require_safe (extraction, beside, FALSE, error)))
      return FALSE;
  }
  return TRUE;
}

static gboolean keep_if_different (BrresExtraction *extraction, const char *path,
                                   GBytes *contents) {
  gboolean is_kept = brres_extraction_must_keep (extraction, path, contents);
  if (is_kept)
    g_ptr_array_add (extraction->kept, g_strdup (path));
  return is_kept;
}

static gboolean write_file (BrresExtraction *extraction, const char *path, GBytes *contents,
                            gboolean is_chosen, GError **error) {
  if (!(is_chosen ? brres_disk_write : brres_disk_write_copy) (path, contents, error))
    return FALSE;
  g_ptr_array_add (extraction->written, g_strdup (path));
  return TRUE;
}

/* A texture and its palette are written together or not at all, since each is wrong with another.
 */
static gboolean write_output (BrresExtraction *extraction, const Output *output, GError **error) {
  if (brres_extract_makes_folder (output->item))
    return brres_disk_make_folder (output->path, error);
  g_autoptr (GBytes) contents = encode (output->item, output->path, extraction->progress, error);
  if (!contents)
    return FALSE;
  gboolean is_kept = !output->is_chosen && keep_if_different (extraction, output->path, contents);
  if (!output->palette)
    return is_kept || write_file (extraction, output->path, contents, output->is_chosen, error);

  g_autofree char *beside = brres_extract_get_palette_path (output->path);
  g_autoptr (GBytes) palette = encode (output->palette, beside, extraction->progress, error);
  if (!palette)
    return FALSE;
  if (keep_if_different (extraction, beside, palette) || is_kept)
    return TRUE;
  return write_file (extraction, output->path, contents, output->is_chosen, error) &&
         write_file (extraction, beside, palette, FALSE, error);
}

static gboolean write_outputs (BrresExtraction *extraction, const GArray *outputs, GError **error) {
  for (guint i = 0; i < outputs->len; i++)
    if (!brres_progress_update (extraction->progress, i, outputs->len, error) ||
        !write_output (extraction, &g_array_index (outputs, Output, i), error))
      return FALSE;
  return TRUE;
}

gboolean brres_extract_item (BrresExtraction *extraction, const BrresItem *item, const char *path,
                             GHashTable *palettes, GError **error) {
  g_autoptr (GArray) outputs = new_outputs ();
  list_one (outputs, (Output){ item, g_strdup (path), .is_chosen = TRUE }, palettes);
  return require_safe (extraction, outputs, error) && write_outputs (extraction, outputs, error);
}

gboolean brres_extract_items (BrresExtraction *extraction, const GPtrArray *items,
                              const char *folder, GHashTable *palettes, GError **error) {
  g_autoptr (GArray) outputs = new_outputs ();
  list_many (outputs, items, folder, palettes);
  return require_safe (extraction, outputs, error) && brres_disk_make_folder (folder, error) &&
         write_outputs (extraction, outputs, error);
}
