/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Brawl shows cosmetic number N by setting a texture pattern animation to frame N. A new one would
 * never appear without a key on its frame. */

#include "base/name.h"
#include "format/brres/animation/animation.h"
#include "format/brres/animation/track.h"
#include "model/edit/textures/follow.h"
#include "model/games/games.h"

#include <glib/gi18n.h>

typedef struct {
  const BrresCosmetic *kind;
  guint number;
  BrresLayerNames names;
  BrresTextureFinder *finder;
  const BrresItem *animation; /* the one that is being given a key */
} Newcomer;

/* Counts for or against a layer's frames being the numbers of the newcomer's kind. */
static int weigh_key (const Newcomer *newcomer, const char *texture, float frame) {
  guint number;
  if (!texture || brres_games_find_cosmetic (texture, &number) != newcomer->kind)
    return 0;
  return (float) number == frame ? 1 : -1;
}

/* One key alone, as on frame 0, could be chance. */
static gboolean is_convincing (int weight) {
  return weight > 1;
}

static gboolean goes_by_frame (const Newcomer *newcomer, const BrresItem *animation) {
  for (guint entry = 1; entry < animation->group->n_nodes; entry++) {
    for (guint layer = 0; layer < PAT0_N_SLOTS; layer++) {
      g_autoptr (GArray) keys =
          brres_track_list_patterns ((BrresTrack){ animation->part, entry }, layer);
      int weight = 0;
      for (guint i = 0; i < keys->len; i++) {
        const BrresPatternKey *key = &g_array_index (keys, BrresPatternKey, i);
        weight += weigh_key (newcomer, key->names.texture, key->frame);
      }
      if (is_convincing (weight))
        return TRUE;
    }
  }
  return FALSE;
}

static void add_key (BrresPat0Layer *layer, gconstpointer data) {
  const Newcomer *newcomer = data;
  BrresPat0Key added = { .frame = (float) newcomer->number };
  int weight = 0;
  guint position = 0;
  gboolean leaves_palette = FALSE; /* to the game's code, as the other keys do */
  for (guint i = 0; i < layer->keys->len; i++) {
    const BrresPat0Key *key = &g_array_index (layer->keys, BrresPat0Key, i);
    weight += weigh_key (newcomer, key->names[PAT0_TEXTURES], key->frame);
    position += key->frame < added.frame;
    if (!layer->uses[PAT0_PALETTES] && !leaves_palette)
      leaves_palette = brres_names_paletted_texture (newcomer->finder, newcomer->animation,
                                                     key->names[PAT0_TEXTURES]);
  }
  if (!is_convincing (weight))
    return;
  added.names[PAT0_TEXTURES] = newcomer->names.texture;
  added.names[PAT0_PALETTES] = leaves_palette ? NULL : newcomer->names.palette;
  if (position < layer->keys->len &&
      g_array_index (layer->keys, BrresPat0Key, position).frame == added.frame)
    g_array_remove_index (layer->keys, position);
  g_array_insert_val (layer->keys, position, added);
}

static gboolean give_key (BrresPlan *plan, const Newcomer *newcomer, GError **error) {
  BrresPart *draft = brres_plan_draft (plan, newcomer->animation);
  BrresAnimationInfo info = brres_animation_get_info (draft);
  if (info.n_frames <= newcomer->number) {
    info.n_frames = newcomer->number + 1;
    if (!brres_animation_set_info (draft, info, error))
      return FALSE;
  }
  return brres_pat0_change_layers (draft, add_key, newcomer,
                                   (const char *const[PAT0_N_TABLES]){ NULL }, error);
}

static gboolean is_listed (BrresTextureFinder *finder, const BrresItem *texture,
                           const BrresItem *animation) {
  const GArray *uses = brres_texture_finder_get_uses (finder, texture);
  for (guint i = 0; i < uses->len; i++) {
    const BrresUse *use = &g_array_index (uses, BrresUse, i);
    if (use->kind == BRRES_USE_KEY && use->subfile == animation)
      return TRUE;
  }
  return FALSE;
}

gboolean brres_follow_with_frames (BrresPlan *plan, BrresRef added, GError **error) {
  const BrresItem *texture =
      brres_target_get_texture (brres_snapshots_resolve (plan->after, added));
  Newcomer newcomer = { .names.texture = brres_item_get_subfile_name (texture) };
  newcomer.kind =
      texture ? brres_games_find_cosmetic (newcomer.names.texture, &newcomer.number) : NULL;
  if (!newcomer.kind || newcomer.number >= BRRES_MAX_FRAMES)
    return TRUE;
  g_autoptr (BrresTextureFinder) finder =
      brres_texture_finder_new (brres_plan_get_bindings (plan), NULL);
  newcomer.finder = finder;
  if (brres_texture_is_paletted (texture->part))
    newcomer.names.palette = brres_item_get_subfile_name (
        brres_texture_finder_find (finder, (BrresTarget){ texture, 0 }).palette);
  g_autoptr (GArray) keyed = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  const BrresSnapshot *file = texture->snapshot;
  for (const BrresItem *item = file->items; item < file->items + file->n_items; item++) {
    if (item->is_section || !item->group || !brres_part_is (item->part, BRRES_PAT0) ||
        !brres_item_require_writable (item, NULL) || !goes_by_frame (&newcomer, item) ||
        is_listed (finder, texture, item) ||
        brres_texture_finder_find_nearest (finder, item, newcomer.names.texture).texture != texture)
      continue;
    newcomer.animation = item;
    if (!give_key (plan, &newcomer, error))
      return FALSE;
    BrresTarget animation = brres_item_as_target (item);
    g_array_append_val (keyed, animation);
  }
  g_autofree char *lead = g_strdup_printf (_ ("Shows it on frame %u of"), newcomer.number);
  brres_plan_list (plan, BRRES_LINE_FOLLOW, lead, keyed);
  brres_plan_say (plan, BRRES_LINE_NOTE, _ ("Brawl and its mods keep %s in %s"),
                  _ (newcomer.kind->plural), newcomer.kind->archives);
  brres_plan_advance (plan);
  plan->result = added;
  return TRUE;
}
