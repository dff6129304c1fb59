/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/exchange/export.h"

#include "base/system/disk.h"
#include "base/system/replacement.h"
#include "format/exchange/write/describe.h"
#include "format/exchange/write/write.h"
#include "format/image/png.h"
#include "model/preview/choose.h"
#include "model/preview/reach.h"

#include <glib/gi18n.h>

typedef struct {
  const char *extension;
  BrresAssetFormat format;
  GBytes *(*write) (const BrresAsset *asset, const char *const *image_files); /* NULL for .glb */
} Format;

static const Format *find_format (const char *path) {
  static const Format formats[] = {
    { ".glb", BRRES_ASSET_GLTF, NULL },
    { ".gltf", BRRES_ASSET_GLTF, brres_gltf_write },
    { ".dae", BRRES_ASSET_COLLADA, brres_collada_write },
  };
  const char *dot = strrchr (path, '.');
  for (gsize i = 0; dot && i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strcasecmp (dot, formats[i].extension) == 0)
      return &formats[i];
  return NULL;
}

gboolean brres_path_takes_model (const char *path) {
  return find_format (path) != NULL;
}

const BrresItem *brres_item_as_model (const BrresItem *item) {
  if (item->part->kind == BRRES_PART_STANDALONE && item->part->children->len > 0)
    item = brres_snapshot_find (item->snapshot, brres_part_child (item->part, 0)->uid);
  gboolean is_model = !item->is_section && brres_part_is (item->part, BRRES_MDL0) &&
                      brres_type_has_version (BRRES_MDL0, item->part->version);
  return is_model ? item : NULL;
}

/* Animations */

static void add_animations (GPtrArray *animations, GHashTable *names, const BrresItem *archive,
                            const BrresItem *model) {
  const BrresItem *end = archive->snapshot->items + archive->snapshot->n_items;
  for (const BrresItem *item = archive + 1; item < end && item->depth > archive->depth; item++) {
    gboolean is_chr0 = !item->is_section && brres_part_is (item->part, BRRES_CHR0) &&
                       brres_type_has_version (BRRES_CHR0, item->part->version);
    if (is_chr0 && brres_animation_count_matches (item, model) > 0 &&
        g_hash_table_add (names, (gpointer) brres_item_get_subfile_name (item)))
      g_ptr_array_add (animations, (gpointer) item);
  }
}

GPtrArray *brres_list_bone_animations (const GPtrArray *snapshots, const BrresItem *model) {
  g_autoptr (GPtrArray) archives = brres_list_archives (snapshots, model, model);
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);
  GPtrArray *animations = g_ptr_array_new ();
  for (guint i = 0; i < archives->len; i++)
    add_animations (animations, names, archives->pdata[i], model);
  return animations;
}

const BrresItem *brres_find_bone_animation (const GPtrArray *animations, const char *name) {
  for (guint i = 0; i < animations->len; i++)
    if (brres_item_get_subfile_name (animations->pdata[i]) == name)
      return animations->pdata[i];
  return NULL;
}

/* Textures */

typedef struct {
  BrresTextureFinder *finder;
  const GPtrArray *archives;
  GHashTable *found; /* by interned name, the texture's item */
} Search;

/* One that the game's look-up misses is exported all the same. */
static const BrresItem *find_subfile (const Search *search, BrresType type, const char *name) {
  BrresReach reach = brres_reach_subfile (search->archives, type, name);
  const BrresItem *item =
      reach.outcome == BRRES_REACH_ABSENT ? NULL : brres_target_get_part (reach.target);
  return item && brres_part_is (item->part, type) ? item : NULL;
}

static gboolean find_texture (BrresLayerNames names, BrresTexture *texture, gpointer data,
                              GError **error) {
  const Search *search = data;
  BrresTextureWithPalette items = { find_subfile (search, BRRES_TEX0, names.texture), NULL };
  if (!items.texture)
    return brres_fail (error, BRRES_ERROR_PATH, _ ("It is in another file, or missing"));
  g_hash_table_insert (search->found, (gpointer) names.texture, (gpointer) items.texture);
  if (names.palette)
    items.palette = find_subfile (search, BRRES_PLT0, names.palette);
  if (!items.palette)
    items = brres_texture_finder_find (search->finder, (BrresTarget){ items.texture, 0 });
  return brres_texture_with_palette_read (items, texture, error);
}

/* By image, the name that `extract --png` gives it too. */
static GStrv name_images (const BrresAsset *asset, GHashTable *textures) {
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GStrv files = g_new0 (char *, asset->images->len + 1);
  for (guint i = 0; i < asset->images->len; i++) {
    g_autofree char *stem =
        brres_extract_get_stem (g_hash_table_lookup (textures, brres_asset_image (asset, i)->name));
    g_autofree char *wanted = g_strconcat (stem, ".png", NULL);
    files[i] = brres_extract_claim_name (wanted, taken);
  }
  return files;
}

/* Such as an image that `extract --png` has packed more tightly. */
static gboolean has_same_pixels (const char *path, GBytes *png) {
  g_autoptr (GBytes) file = brres_disk_read (path, NULL);
  g_autoptr (BrresImage) present = file ? brres_png_read (brres_span_of (file), NULL) : NULL;
  g_autoptr (BrresImage) wanted = present ? brres_png_read (brres_span_of (png), NULL) : NULL;
  return wanted && brres_image_equal (present, wanted);
}

static gboolean write_images (BrresExtraction *extraction, const BrresAsset *asset, GStrv files,
                              const char *scene_path, GError **error) {
  g_autofree char *folder = g_path_get_dirname (scene_path);
  for (guint i = 0; files[i]; i++) {
    GBytes *png = brres_asset_image (asset, i)->file;
    g_autofree char *path =
        strcmp (folder, ".") == 0 ? g_strdup (files[i]) : g_build_filename (folder, files[i], NULL);
    if (!brres_extraction_require_safe (extraction, path, FALSE, error))
      return FALSE;
    gboolean is_kept = brres_extraction_must_keep (extraction, path, png);
    if (is_kept && has_same_pixels (path, png))
      continue;
    if (!is_kept && !brres_disk_write_copy (path, png, error))
      return FALSE;
    g_ptr_array_add (is_kept ? extraction->kept : extraction->written, g_steal_pointer (&path));
  }
  return TRUE;
}

gboolean brres_export_model (BrresExtraction *extraction, BrresTextureFinder *finder,
                             const BrresModelExport *export, const char *path, GError **error) {
  const Format *format = find_format (path);
  if (!format)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("To export a model, end the name in .glb, .gltf or .dae"));
  if (!brres_extraction_require_safe (extraction, path, TRUE, error))
    return FALSE;
  g_autoptr (GPtrArray) archives =
      brres_list_archives (export->snapshots, export->model, export->model);
  g_autoptr (GHashTable) textures = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) animations = g_ptr_array_new ();
  for (guint i = 0; export->animations && i < export->animations->len; i++)
    g_ptr_array_add (animations,
                     (gpointer) ((const BrresItem *) export->animations->pdata[i])->part);
  Search search = { finder, archives, textures };
  const BrresDescription description = { export->model->part, animations, format->format,
                                         find_texture, &search };
  g_autoptr (BrresAsset) asset = brres_describe_model (&description, extraction->progress, error);
  if (!asset)
    return FALSE;
  g_auto (GStrv) files = format->write ? name_images (asset, textures) : NULL;
  g_autoptr (GBytes) scene =
      format->write ? format->write (asset, (const char *const *) files) : brres_glb_write (asset);
  if (!brres_progress_update (extraction->progress, 1, 1, error) ||
      !brres_disk_write (path, scene, error))
    return FALSE;
  g_ptr_array_add (extraction->written, g_strdup (path));
  for (guint i = 0; i < asset->dropped->len; i++)
    g_ptr_array_add (extraction->remarks, g_strdup (asset->dropped->pdata[i]));
  return !files || write_images (extraction, asset, files, path, error);
}
