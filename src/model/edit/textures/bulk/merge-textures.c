/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Of textures in one folder that are stored alike, keeps one for the layers and keys of all. */

#include "base/name.h"
#include "format/gx/texels/encode.h"
#include "model/edit-types.h"
#include "model/edit/textures/follow.h"
#include "model/games/games.h"

#include <glib/gi18n.h>

typedef struct {
  BrresTexture texture;
  BrresTextureWithPalette items;
} Stored;

static guint hash_stored (gconstpointer key) {
  const BrresTexture *texture = &((const Stored *) key)->texture;
  g_autoptr (GBytes) pixels = g_bytes_new_static (texture->pixels.data, texture->pixels.size);
  return g_bytes_hash (pixels);
}

static gboolean is_stored_alike (gconstpointer a, gconstpointer b) {
  const Stored *first = a;
  const Stored *second = b;
  return first->items.texture->parent == second->items.texture->parent &&
         brres_texture_equal (&first->texture, &second->texture);
}

/* Why a copy has to stay; NULL if its layers can do with the original. */
static const char *find_obstacle (BrresTextureFinder *finder, BrresTextureWithPalette copy,
                                  BrresTextureWithPalette original) {
  const GArray *uses = brres_texture_finder_get_uses (finder, copy.texture);
  const char *name = brres_item_get_subfile_name (original.texture);
  if (brres_games_find_cosmetic (brres_item_get_subfile_name (copy.texture), NULL))
    return _ ("Brawl asks for it by its number");
  if (uses->len == 0)
    return _ ("no layer names it, so the game may ask for it by name");
  for (guint i = 0; i < uses->len; i++) {
    const BrresUse *use = &g_array_index (uses, BrresUse, i);
    if (use->kind != BRRES_USE_LAYER && !brres_use_can_follow (use, copy.texture))
      return _ ("a texture pattern animation that serves other textures too names it");
    gboolean is_filler = use->kind == BRRES_USE_KEY && !copy.palette;
    if (use->palette_name && !is_filler && use->items.palette != copy.palette)
      return _ ("a layer shows it through another palette");
    if (use->is_undecided ||
        brres_texture_finder_find_nearest (finder, use->subfile, name).texture != original.texture)
      return _ ("its layers could come to mean another texture");
  }
  return NULL;
}

static gboolean merge (BrresPlan *plan, BrresTextureFinder *finder, BrresTextureWithPalette copy,
                       BrresTextureWithPalette original, GArray *merged, GError **error) {
  const char *name = brres_item_get_subfile_name (original.texture);
  g_autofree char *what = brres_target_describe (brres_item_as_target (copy.texture));
  g_autofree char *kept = brres_name_to_text (name);
  const char *obstacle = find_obstacle (finder, copy, original);
  if (obstacle) {
    brres_plan_say (plan, BRRES_LINE_NOTE, _ ("The %s equals “%s”, but stays: %s"), what, kept,
                    obstacle);
    return TRUE;
  }
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Merge %s into “%s”"), what, kept);
  const GArray *uses = brres_texture_finder_get_uses (finder, copy.texture);
  for (guint i = 0; i < uses->len; i++) {
    const BrresUse *use = &g_array_index (uses, BrresUse, i);
    if (use->kind != BRRES_USE_LAYER)
      continue;
    const char *palette = use->palette_name ? brres_item_get_subfile_name (original.palette) : NULL;
    if (!brres_follow_with_layer (plan, use, name, palette, error))
      return FALSE;
    g_autofree char *material = brres_target_describe (use->material);
    brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Points layer %u of the %s at “%s”"), use->number,
                    material, kept);
  }
  g_array_append_vals (merged, &(BrresRef){ copy.texture->uid, 0 }, 1);
  BrresKeyChange change = { finder,
                            copy,
                            { name, brres_item_get_subfile_name (original.palette) } };
  return brres_follow_with_keys (plan, &change, _ ("Changes its keys in"), error);
}

static gboolean plan_merge (BrresPlan *plan, BrresEdit *edit G_GNUC_UNUSED, BrresTarget target,
                            GError **error) {
  g_autoptr (BrresTextureFinder) finder =
      brres_texture_finder_new (brres_plan_get_bindings (plan), NULL);
  g_autoptr (GPtrArray) textures = brres_item_get_textures (target.item);
  g_autofree Stored *all = g_new (Stored, textures->len);
  g_autoptr (GHashTable) originals = g_hash_table_new (hash_stored, is_stored_alike);
  g_autoptr (GArray) merged = g_array_new (FALSE, FALSE, sizeof (BrresRef));
  for (guint i = 0; i < textures->len; i++) {
    all[i].items = brres_texture_finder_find (finder, (BrresTarget){ textures->pdata[i], 0 });
    if (!brres_texture_with_palette_read (all[i].items, &all[i].texture, NULL) ||
        brres_texture_lacks_palette (&all[i].texture))
      continue;
    const Stored *original = g_hash_table_lookup (originals, &all[i]);
    if (!original)
      g_hash_table_add (originals, &all[i]);
    else if (!merge (plan, finder, all[i].items, original->items, merged, error))
      return FALSE;
  }
  brres_plan_advance (plan);
  for (guint i = 0; i < merged->len; i++)
    if (!brres_follow_with_removal (plan, g_array_index (merged, BrresRef, i), error))
      return FALSE;
  return TRUE;
}

const BrresEditType brres_merge_textures_edit = {
  .verb = "merge-textures",
  .summary = N_ ("Merge textures that are equal; --dry-run lists them"),
  .target = { "[PATH]", .wanted = BRRES_WANT_PART },
  .plan = plan_merge,
};
