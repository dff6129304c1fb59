/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/textures/follow.h"

#include "format/brres/animation/animation.h"
#include "format/brres/mdl0/links.h"
#include "format/gx/texels/encode.h"
#include "model/edit/entries/entries.h"
#include "model/edit/rules.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>

/* Of both TEX0 and PLT0. */
enum {
  OLDEST_VERSION = 1,
  NEWEST_VERSION = 3,
};

BrresTextureFinder *brres_plan_update_finder (BrresPlan *plan, BrresTextureFinder **finder,
                                              GArray *choices) {
  const BrresBindings *bindings = brres_plan_get_bindings (plan);
  if (*finder && !brres_texture_finder_is_for (*finder, bindings))
    g_clear_pointer (finder, brres_texture_finder_free);
  if (!*finder)
    *finder = brres_texture_finder_new (bindings, choices);
  return *finder;
}

gboolean brres_follow_and_store (const BrresTextureChange *change, GBytes *shared, GError **error) {
  BrresPlan *plan = change->plan;
  BrresRef ref = { change->items.texture->uid, 0 };
  if (!brres_follow_with_samplers (change, error) || !brres_follow_with_palette (change, error))
    return FALSE;
  const BrresItem *texture = brres_snapshots_resolve (plan->after, ref).item;
  if (shared)
    brres_texture_share_pixels (brres_plan_draft (plan, texture), &change->after->encoding, shared);
  else if (!change->before || !brres_texture_has_pixels_of (change->before, change->after))
    brres_pixel_subfile_store (brres_plan_draft (plan, texture), change->after);
  return TRUE;
}

void brres_follow_with_runs (BrresPlan *plan, BrresUid folder) {
  brres_plan_advance (plan);
  const BrresItem *item = brres_snapshots_resolve (plan->after, (BrresRef){ folder, 0 }).item;
  if (brres_folder_gather_runs (brres_plan_draft (plan, item))) {
    g_autofree char *where = brres_plan_locate (plan, (BrresTarget){ item, 0 });
    brres_plan_say (plan, BRRES_LINE_FOLLOW,
                    _ ("Reorders %s, so that textures that share pixels are neighbours"), where);
  }
  brres_plan_advance (plan);
}

gboolean brres_follow_with_layer (BrresPlan *plan, const BrresUse *use, const char *texture,
                                  const char *palette, GError **error) {
  if (!brres_item_require_writable (use->subfile, error))
    return FALSE;
  BrresLayer layer;
  if (!brres_use_get_layer (use, &layer))
    return TRUE;
  BrresPart *model = brres_plan_draft (plan, use->subfile);
  brres_model_set_layer (model,
                         &(BrresLayer){ layer.material, layer.number, layer.at, texture, palette });
  if (texture != layer.texture)
    brres_model_relink (model, BRRES_GROUP_TEXTURE_LINKS);
  if (palette != layer.palette)
    brres_model_relink (model, BRRES_GROUP_PALETTE_LINKS);
  return TRUE;
}

gboolean brres_names_paletted_texture (BrresTextureFinder *finder, const BrresItem *user,
                                       const char *name) {
  const BrresItem *texture =
      name ? brres_texture_finder_find_nearest (finder, user, name).texture : NULL;
  return texture && brres_texture_is_paletted (texture->part);
}

gboolean brres_use_can_follow (const BrresUse *use, const BrresItem *texture) {
  return use->kind != BRRES_USE_LAYER && use->subfile->snapshot == texture->snapshot &&
         !use->is_undecided && brres_item_require_writable (use->subfile, NULL);
}

typedef struct {
  const BrresKeyChange *change;
  const BrresItem *animation;
  const char *old_names[PAT0_N_TABLES];
} KeyFollower;

static void change_keys (BrresPat0Layer *layer, gconstpointer data) {
  const KeyFollower *follower = data;
  BrresLayerNames names = follower->change->names;
  const char *old_palette = follower->old_names[PAT0_PALETTES];
  for (guint i = layer->keys->len; layer->uses[PAT0_TEXTURES] && i-- > 0;) {
    const char **own = g_array_index (layer->keys, BrresPat0Key, i).names;
    if (own[PAT0_TEXTURES] != follower->old_names[PAT0_TEXTURES]) {
      gboolean is_filler = old_palette && own[PAT0_PALETTES] == old_palette &&
                           !brres_names_paletted_texture (follower->change->finder,
                                                          follower->animation, own[PAT0_TEXTURES]);
      if (is_filler)
        own[PAT0_PALETTES] = NULL;
    } else if (!names.texture) {
      g_array_remove_index (layer->keys, i);
    } else {
      own[PAT0_TEXTURES] = names.texture;
      /* Where none was named before, the material or the game's code supplies the palette. */
      if (own[PAT0_PALETTES] || !old_palette)
        own[PAT0_PALETTES] = names.palette;
    }
  }
}

gboolean brres_follow_with_keys (BrresPlan *plan, const BrresKeyChange *change, const char *lead,
                                 GError **error) {
  const GArray *uses = brres_texture_finder_get_uses (change->finder, change->items.texture);
  KeyFollower follower = { change,
                           .old_names = { brres_item_get_subfile_name (change->items.texture),
                                          brres_item_get_subfile_name (change->items.palette) } };
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) animations = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (guint i = 0; i < uses->len; i++) {
    const BrresUse *use = &g_array_index (uses, BrresUse, i);
    if (use->kind != BRRES_USE_LISTING || !brres_use_can_follow (use, change->items.texture) ||
        !g_hash_table_add (done, (gpointer) use->subfile))
      continue;
    follower.animation = use->subfile;
    if (!brres_pat0_change_layers (brres_plan_draft (plan, use->subfile), change_keys, &follower,
                                   follower.old_names, error))
      return FALSE;
    BrresTarget animation = brres_item_as_target (use->subfile);
    g_array_append_val (animations, animation);
  }
  brres_plan_list (plan, BRRES_LINE_FOLLOW, lead, animations);
  return TRUE;
}

gboolean brres_require_pixels_writable (const BrresItem *subfile, GError **error) {
  if (brres_pixel_subfile_is_writable (subfile->part))
    return brres_item_require_writable (subfile, error);
  g_autofree char *what = brres_target_describe (brres_item_as_target (subfile));
  return brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("The header of the %s is damaged; remove it, and add it anew"), what);
}

static guint32 choose_version (const BrresItem *archive, BrresType type) {
  guint32 version = brres_archive_find_usual_version (archive->part, type);
  if (!version)
    version = brres_archive_find_usual_version (archive->part, BRRES_TEX0);
  /* A BRRES of textures alone may serve the models beside it. */
  for (guint i = 0; !version && i < archive->snapshot->n_items; i++)
    if (archive->snapshot->items[i].part->kind == BRRES_PART_ARCHIVE)
      version = brres_archive_find_usual_version (archive->snapshot->items[i].part, BRRES_TEX0);
  if (!version)
    return NEWEST_VERSION;
  return brres_type_has_version (type, version) ? version : OLDEST_VERSION;
}

gboolean brres_follow_with_subfile (BrresPlan *plan, BrresUid archive, BrresType type,
                                    const char *text, const BrresTexture *texture, GError **error) {
  const BrresItem *item = brres_snapshots_resolve (plan->after, (BrresRef){ archive, 0 }).item;
  if (item->part->kind != BRRES_PART_ARCHIVE)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("A texture in a file of its own has nowhere to keep a palette; choose a "
                          "format that needs none"));
  g_autoptr (BrresPart) subfile = brres_pixel_subfile_new (type, choose_version (item, type));
  brres_pixel_subfile_store (subfile, texture);
  return brres_edit_put_subfile (plan, archive, text, subfile, error);
}

gboolean brres_follow_with_removal (BrresPlan *plan, BrresRef ref, GError **error) {
  guint n_lines = plan->lines->len;
  if (!brres_edit_remove_entry (plan, ref, error))
    return FALSE;
  g_array_remove_index (plan->lines, n_lines);
  return TRUE;
}
