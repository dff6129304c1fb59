/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/textures/bulk/texture-files.h"

#include "base/system/disk.h"
#include "format/gx/texels/encode.h"
#include "model/edit-types.h"

#include <glib/gi18n.h>

static gboolean read_texture (BrresTextureFile *file, GError **error) {
  const BrresPart *pixels = brres_source_get_subfile (file->pixels);
  if (!brres_texture_read (&file->texture, pixels, NULL, error))
    return FALSE;
  g_autofree char *path =
      file->texture.encoding.format->paletted ? brres_find_palette_file (file->pixels->path) : NULL;
  if (!path)
    return TRUE;
  file->colours = brres_source_open (path, NULL, error);
  if (!file->colours)
    return FALSE;
  brres_texture_read (&file->texture, pixels, brres_source_get_subfile (file->colours), NULL);
  return brres_texture_count_colours (&file->texture) > 0 ||
         brres_fail (error, BRRES_ERROR_DAMAGED,
                     _ ("Its palette file is damaged, or is not a PLT0 file"));
}

BrresTextureFile *brres_texture_file_open (const char *path, GError **error) {
  g_autoptr (BrresTextureFile) file = g_new0 (BrresTextureFile, 1);
  file->pixels = brres_source_open (path, NULL, error);
  if (!file->pixels)
    return NULL;
  if (read_texture (file, error))
    return g_steal_pointer (&file);
  g_autofree char *shown = brres_disk_show_path (path);
  g_prefix_error (error, "%s: ", shown);
  return NULL;
}

void brres_texture_file_free (BrresTextureFile *file) {
  g_clear_pointer (&file->pixels, brres_source_free);
  g_clear_pointer (&file->colours, brres_source_free);
  g_free (file);
}

gboolean brres_texture_file_equals (const BrresTextureFile *file, const BrresTexture *texture) {
  return file->colours ? brres_texture_equal (&file->texture, texture)
                       : brres_texture_has_pixels_of (&file->texture, texture);
}

/* Pixels that some of the files have. */
typedef struct {
  BrresUid folder;
  const BrresTexture *texture;
  GBytes *pixels;
  guint n_files;
} Block;

static guint hash_block (gconstpointer key) {
  return g_bytes_hash (((const Block *) key)->pixels);
}

static gboolean blocks_equal (gconstpointer a, gconstpointer b) {
  const Block *first = a;
  const Block *second = b;
  return first->folder == second->folder &&
         brres_texture_has_pixels_of (first->texture, second->texture);
}

static void free_block (gpointer data) {
  g_bytes_unref (((Block *) data)->pixels);
  g_free (data);
}

static const BrresItem *find_replaced (const BrresPlan *plan, const BrresTextureFile *file) {
  return brres_snapshots_resolve (plan->after, (BrresRef){ file->replaces, 0 }).item;
}

/* The block that counts the file, which `blocks` owns; NULL if its texture cannot share. */
static Block *count_file (GHashTable *blocks, const BrresTextureFile *file,
                          const BrresItem *texture) {
  if (!file->colours || !brres_pixel_subfile_is_writable (texture->part) ||
      !brres_texture_can_share_pixels (texture->part))
    return NULL;
  BrresSpan span = file->texture.pixels;
  g_autoptr (GBytes) pixels = g_bytes_new (span.data, span.size);
  Block wanted = { texture->parent->uid, &file->texture, pixels, 0 };
  Block *block = g_hash_table_lookup (blocks, &wanted);
  if (!block) {
    block = g_memdup2 (&wanted, sizeof wanted);
    g_bytes_ref (pixels);
    g_hash_table_add (blocks, block);
  }
  block->n_files++;
  return block;
}

/* `replace` knows what to ask about a texture that comes without its colours. */
static gboolean store_without_palette (BrresPlan *plan, const BrresTextureFile *file,
                                       GError **error) {
  brres_plan_advance (plan);
  g_autoptr (BrresEdit) edit =
      brres_edit_new (&brres_replace_texture_edit, (BrresRef){ file->replaces, 0 }, "from",
                      file->pixels->path, NULL);
  return edit->type->plan (plan, edit, brres_edit_resolve (edit, plan->after), error);
}

static gboolean store (BrresTextureChange change, const BrresTextureFile *file, const Block *block,
                       GError **error) {
  BrresTexture present;
  if (brres_texture_with_palette_read (change.items, &present, NULL))
    change.before = &present;
  g_autofree char *what = brres_target_describe (brres_item_as_target (change.items.texture));
  g_autofree char *source = g_filename_display_basename (file->pixels->path);
  brres_plan_say (change.plan, BRRES_LINE_CHANGE, _ ("Replace %s with %s"), what, source);
  gboolean keeps_pixels = change.before && brres_texture_has_pixels_of (&present, &file->texture);
  gboolean shares =
      block && block->n_files > 1 && !(keeps_pixels && change.items.texture->part->payload);
  return brres_require_pixels_writable (change.items.texture, error) &&
         brres_follow_and_store (&change, shares ? block->pixels : NULL, error);
}

gboolean brres_texture_files_store (const GPtrArray *files, BrresPlan *plan,
                                    BrresTextureFinder **finder, GArray *palette_choices,
                                    GError **error) {
  g_autoptr (GHashTable) blocks =
      g_hash_table_new_full (hash_block, blocks_equal, free_block, NULL);
  g_autoptr (GPtrArray) by_file = g_ptr_array_new ();
  for (guint i = 0; i < files->len; i++)
    g_ptr_array_add (by_file,
                     count_file (blocks, files->pdata[i], find_replaced (plan, files->pdata[i])));
  for (guint i = 0; i < files->len; i++) {
    const BrresTextureFile *file = files->pdata[i];
    BrresTextureChange change = { plan, brres_plan_update_finder (plan, finder, palette_choices),
                                  .after = &file->texture };
    change.items =
        brres_texture_finder_find (change.finder, (BrresTarget){ find_replaced (plan, file), 0 });
    if (brres_texture_lacks_palette (&file->texture)
            ? !store_without_palette (plan, file, error)
            : !store (change, file, by_file->pdata[i], error))
      return FALSE;
  }
  return TRUE;
}
