/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/textures/export.h"

#include "base/parallel.h"
#include "base/system/disk.h"
#include "base/system/folder.h"
#include "base/system/replacement.h"
#include "format/image/png.h"
#include "model/document/document.h"
#include "model/snapshot/path.h"
#include "model/textures/image-file.h"
#include "model/textures/png-names.h"

#include <glib/gi18n.h>

static void remark (BrresExtraction *extraction, const BrresItem *item, const char *text) {
  g_autofree char *where = brres_target_locate (brres_item_as_target (item), TRUE);
  g_ptr_array_add (extraction->remarks, g_strdup_printf ("%s: %s", where, text));
}

/* In lower case, with its dot; "" if there is none. */
static char *get_extension (const char *path) {
  g_autofree char *name = g_path_get_basename (path);
  const char *dot = strrchr (name, '.');
  return g_ascii_strdown (dot ? dot : "", -1);
}

static gboolean is_of_other_programs (const char *extension) {
  static const char *const others[] = { ".3ds", ".anim", ".blend", ".bti",  ".bvh", ".dae", ".dds",
                                        ".fbx", ".glb",  ".gltf",  ".json", ".obj", ".ply", ".psd",
                                        ".stl", ".tpl",  ".xml",   ".zip",  NULL };
  return brres_has_image_extension (extension) || g_strv_contains (others, extension);
}

static gboolean is_of_a_subfile (const char *extension) {
  for (BrresType type = 0; *extension && type < BRRES_N_TYPES; type++)
    if (g_ascii_strcasecmp (extension + 1, brres_types[type].magic) == 0)
      return TRUE;
  return FALSE;
}

/* Whether a name would pass the item's own bytes off as something else. */
static gboolean misleads (const BrresItem *item, const char *extension) {
  g_autofree char *own_name = brres_extract_get_file_name (item);
  g_autofree char *own = get_extension (own_name);
  BrresPartKind kind = item->part->kind;
  if (kind == BRRES_PART_RAW || strcmp (extension, own) == 0)
    return FALSE;
  if (is_of_other_programs (extension))
    return TRUE;
  if (brres_extract_makes_folder (item) || kind == BRRES_PART_STANDALONE)
    return FALSE;
  return kind == BRRES_PART_SUBFILE ? brres_has_known_extension (extension)
                                    : is_of_a_subfile (extension);
}

static gboolean refuse_extension (const BrresItem *item, const char *extension, GError **error) {
  g_autofree char *what = brres_target_describe (brres_item_as_target (item));
  g_autofree char *shown = brres_disk_show_path (extension);
  g_autofree char *own_name = brres_extract_get_file_name (item);
  if (brres_extract_makes_folder (item))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("That makes a folder of files, and not one %s file. Name a folder, or "
                          "choose one subfile"),
                       shown);
  if (brres_target_get_texture ((BrresTarget){ item, 0 }))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The %s cannot be written as a %s file; end the name in .png or .tex0"),
                       what, shown);
  if (brres_part_is (item->part, BRRES_MDL0))
    return brres_fail (
        error, BRRES_ERROR_REFUSED,
        _ ("The %s cannot be written as a %s file here. Give it a name such as %s, or "
           "export it as .glb, .gltf or .dae"),
        what, shown, own_name);
  return brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("The %s cannot be written as a %s file; give it a name such as %s"), what,
                     shown, own_name);
}

/* A palette goes beside its texture, unless it comes out anyway under the texture's name. */
static void add_palettes (GHashTable *palettes, BrresExtraction *extraction,
                          BrresTextureFinder *finder, const BrresItem *item) {
  if (!brres_extract_makes_folder (item) && item->part->kind != BRRES_PART_SUBFILE)
    return;
  g_autoptr (GPtrArray) textures = brres_item_get_textures (item);
  for (guint i = 0; i < textures->len; i++) {
    const BrresItem *texture = textures->pdata[i];
    const BrresItem *archive = brres_item_get_archive (texture);
    gboolean is_own_file = archive == item || !brres_item_is_within (archive, item);
    if (!is_own_file || !brres_texture_is_paletted (texture->part))
      continue;
    const BrresItem *palette =
        brres_texture_finder_find (finder, (BrresTarget){ texture, 0 }).palette;
    if (!palette)
      remark (extraction, texture, _ ("Its palette is missing, so it comes out without colours"));
    else if (!brres_item_is_within (palette, item) ||
             brres_item_get_subfile_name (palette) != brres_item_get_subfile_name (texture))
      g_hash_table_insert (palettes, (gpointer) texture, (gpointer) palette);
  }
}

gboolean brres_export_items (BrresExtraction *extraction, BrresTextureFinder *finder,
                             const GPtrArray *items, const char *path, GError **error) {
  const BrresItem *first = items->pdata[0];
  gboolean is_folder = brres_disk_is_folder (path);
  if (items->len == 1 && !is_folder && !first->is_section) {
    g_autofree char *extension = get_extension (path);
    const BrresItem *texture = brres_target_get_texture ((BrresTarget){ first, 0 });
    if (texture && strcmp (extension, ".png") == 0)
      return brres_export_png (extraction, finder, texture, path, error);
    if (!brres_extraction_require_safe (extraction, path, TRUE, error))
      return FALSE;
    if (misleads (first, extension))
      return refuse_extension (first, extension, error);
  }
  g_autoptr (GHashTable) palettes = g_hash_table_new (NULL, NULL);
  /* A device or a pipe has nothing beside it. */
  gboolean is_stream = !is_folder && brres_disk_exists (path) && !brres_disk_is_file (path);
  for (guint i = 0; !is_stream && i < items->len; i++)
    add_palettes (palettes, extraction, finder, items->pdata[i]);
  if (items->len > 1 || (is_folder && !brres_extract_makes_folder (first)))
    return brres_extract_items (extraction, items, path, palettes, error);
  return brres_extract_item (extraction, first, path, palettes, error);
}

static gboolean read_texture (BrresExtraction *extraction, BrresTextureFinder *finder,
                              const BrresItem *item, BrresTexture *texture, GError **error) {
  if (!brres_texture_with_palette_read (
          brres_texture_finder_find (finder, (BrresTarget){ item, 0 }), texture, error))
    return FALSE;
  if (brres_texture_lacks_palette (texture))
    remark (extraction, item,
            _ ("Its palette is missing, so the image shows its indices as greys"));
  return TRUE;
}

gboolean brres_export_image (const BrresImage *image, const char *path, GError **error) {
  g_autoptr (GBytes) png = brres_png_write (image);
  return brres_disk_write (path, png, error);
}

static GBytes *make_png (const BrresTexture *texture) {
  g_autoptr (BrresImage) image = brres_texture_decode (texture, 0, BRRES_DECODE_AS_IMAGE);
  return brres_png_write (image);
}

gboolean brres_export_png (BrresExtraction *extraction, BrresTextureFinder *finder,
                           const BrresItem *texture, const char *path, GError **error) {
  g_autofree char *extension = get_extension (path);
  if (!brres_extraction_require_safe (extraction, path, TRUE, error))
    return FALSE;
  gboolean promises_format = is_of_other_programs (extension) || brres_has_known_extension (path);
  if (promises_format && strcmp (extension, ".png") != 0)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("Images are written as PNG, so end the name in .png"));
  BrresTexture stored;
  if (!read_texture (extraction, finder, texture, &stored, error))
    return FALSE;
  g_autoptr (GBytes) png = make_png (&stored);
  if (!brres_disk_write (path, png, error))
    return FALSE;
  g_ptr_array_add (extraction->written, g_strdup (path));
  return TRUE;
}

/* One of many images. Each is made and written on any thread. */
typedef struct {
  const BrresExtraction *extraction;
  const char *subfolder;
  BrresTexture texture;
  char *path;
  gboolean is_written, is_kept;
} Output;

static void clear_output (gpointer data) {
  g_free (((Output *) data)->path);
}

static gboolean write_output (guint i, gpointer outputs, GError **error) {
  Output *output = &g_array_index ((GArray *) outputs, Output, i);
  g_autoptr (GBytes) png = make_png (&output->texture);
  output->is_kept = brres_extraction_must_keep (output->extraction, output->path, png);
  if (output->is_kept)
    return TRUE;
  output->is_written = brres_disk_write_copy (output->path, png, error);
  return output->is_written;
}

static gboolean add_output (BrresExtraction *extraction, BrresTextureFinder *finder,
                            GArray *outputs, const BrresPngName *name, const char *folder,
                            GError **error) {
  Output output = { extraction, .subfolder = name->subfolder };
  g_autoptr (GError) damage = NULL;
  if (!read_texture (extraction, finder, name->texture, &output.texture, &damage)) {
    remark (extraction, name->texture, damage->message);
    return TRUE;
  }
  g_autofree char *home = g_build_filename (folder, name->subfolder, NULL);
  output.path = g_build_filename (home, name->file, NULL);
  g_array_append_val (outputs, output);
  /* The images of one folder follow one another, so the first of them makes it. */
  gboolean is_first =
      outputs->len == 1 ||
      strcmp (g_array_index (outputs, Output, outputs->len - 2).subfolder, name->subfolder) != 0;
  gboolean is_home_chosen = !*name->subfolder;
  if (is_first && (!brres_extraction_require_safe (extraction, home, is_home_chosen, error) ||
                   !brres_disk_make_folder (home, error)))
    return FALSE;
  return brres_extraction_require_safe (extraction, output.path, FALSE, error);
}

gboolean brres_export_pngs (BrresExtraction *extraction, BrresTextureFinder *finder,
                            const BrresItem *holder, const GPtrArray *only, const char *folder,
                            GError **error) {
  g_autoptr (GArray) names = brres_list_png_names (holder);
  g_autoptr (GArray) outputs = g_array_new (FALSE, FALSE, sizeof (Output));
  g_array_set_clear_func (outputs, clear_output);
  for (guint i = 0; i < names->len; i++) {
    const BrresPngName *name = &g_array_index (names, BrresPngName, i);
    gboolean is_wanted = !only || g_ptr_array_find ((GPtrArray *) only, name->texture, NULL);
    if (is_wanted && !add_output (extraction, finder, outputs, name, folder, error))
      return FALSE;
  }
  gboolean done =
      brres_run_in_parallel (outputs->len, write_output, outputs, extraction->progress, error);
  for (guint i = 0; i < outputs->len; i++) {
    Output *output = &g_array_index (outputs, Output, i);
    if (output->is_written)
      g_ptr_array_add (extraction->written, g_steal_pointer (&output->path));
    else if (output->is_kept)
      g_ptr_array_add (extraction->kept, g_steal_pointer (&output->path));
  }
  return done;
}

static gboolean export_file (BrresExtraction *extraction, const char *path, const char *folder,
                             GError **error) {
  g_autoptr (GError) failure = NULL;
  g_autoptr (BrresDocument) document = NULL;
  if (brres_file_may_be_ours (path))
    document = brres_document_open (path, BRRES_OPEN_FORMATS, extraction->progress, &failure);
  if (failure && !g_error_matches (failure, BRRES_ERROR, BRRES_ERROR_FOREIGN))
    g_ptr_array_add (extraction->remarks, g_strdup (failure->message));
  if (!document)
    return brres_progress_update (extraction->progress, 0, 0, error);
  g_autoptr (GPtrArray) snapshots = brres_snapshots_of (document->snapshot);
  g_autoptr (BrresTextureFinder) finder = brres_texture_finder_new_for_files (snapshots, NULL);
  return brres_export_pngs (extraction, finder, document->snapshot->items, NULL, folder, error);
}

gboolean brres_export_pngs_of_files (BrresExtraction *extraction, const char *source,
                                     const char *folder, GError **error) {
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  if (!brres_disk_list_files (source, files, error))
    return FALSE;
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *path = g_build_filename (source, files->pdata[i], NULL);
    /* The ending lets the folder lie beside its file. */
    g_autofree char *name = g_strconcat (files->pdata[i], ".d", NULL);
    g_autofree char *home = g_build_filename (folder, name, NULL);
    if (!brres_extraction_require_safe (extraction, home, FALSE, error) ||
        !export_file (extraction, path, home, error))
      return FALSE;
  }
  return TRUE;
}
