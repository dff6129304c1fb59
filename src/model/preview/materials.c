/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Binds the layers of materials to textures and palettes, and decodes those that show. */

#include "base/name.h"
#include "format/brres/tex0/texture.h"
#include "model/games/games.h"
#include "model/preview/binder.h"

#include <glib/gi18n.h>

/* The key of an image. The parts live as long as the preview's snapshots. */
typedef struct {
  const BrresPart *texture, *palette;
} ImageKey;

typedef struct {
  const BrresItem *texture, *palette;
  BrresReachOutcome outcome;
} BoundLayer;

static const BrresItem *bind_name (BrresBinder *binder, const GPtrArray *archives, BrresType type,
                                   const char *name, BoundLayer *bound) {
  BrresReach reach = brres_reach_subfile (archives, type, name);
  gboolean comes_with_game =
      reach.outcome != BRRES_REACH_LOST &&
      brres_games_supplies_texture (&binder->preview->model->snapshot->scope, name);
  if (reach.outcome != BRRES_REACH_FOUND && !comes_with_game)
    brres_binder_report_miss (binder, _ (brres_types[type].noun), name, reach);
  bound->outcome = reach.outcome;
  return brres_reach_get_subfile (reach);
}

static BoundLayer bind_layer (BrresBinder *binder, const GPtrArray *archives,
                              BrresLayerNames names) {
  BoundLayer bound = { .outcome = BRRES_REACH_ABSENT };
  if (names.texture)
    bound.texture = bind_name (binder, archives, BRRES_TEX0, names.texture, &bound);
  if (!bound.texture || !brres_texture_is_paletted (bound.texture->part))
    return bound;
  /* Where nothing names a palette, the game's code supplies one, which has to be guessed. */
  if (!names.palette)
    bound.palette =
        brres_texture_finder_find (binder->finder, (BrresTarget){ bound.texture, 0 }).palette;
  if (!bound.palette)
    bound.palette = bind_name (binder, archives, BRRES_PLT0,
                               names.palette ? names.palette : names.texture, &bound);
  return bound;
}

static BrresImage *decode (BrresBinder *binder, const BrresItem *item, ImageKey source) {
  BrresTexture texture;
  g_autoptr (GError) error = NULL;
  if (brres_texture_read (&texture, source.texture, source.palette, &error))
    return brres_texture_decode (&texture, 0, BRRES_DECODE_AS_SAMPLED);
  g_autofree char *name = brres_name_to_text (brres_subfile_get_name (source.texture));
  brres_binder_report (
      binder, g_strdup_printf (_ ("The texture “%s” cannot be read: %s"), name, error->message),
      (BrresTarget){ item, 0 });
  return NULL;
}

static const BrresImage *get_image (BrresBinder *binder, BoundLayer bound) {
  if (bound.outcome != BRRES_REACH_FOUND || !bound.texture)
    return NULL;
  ImageKey source = { bound.texture->part, bound.palette ? bound.palette->part : NULL };
  g_autoptr (GBytes) key = g_bytes_new (&source, sizeof source);
  BrresImage *image = g_hash_table_lookup (binder->preview->images, key);
  if (image)
    return image;
  image = binder->previous ? g_hash_table_lookup (binder->previous->images, key) : NULL;
  image = image ? brres_image_ref (image) : decode (binder, bound.texture, source);
  if (image)
    g_hash_table_insert (binder->preview->images, g_steal_pointer (&key), image);
  return image;
}

/* The names that a layer has over time: those of its track, or else its own. */
static GArray *list_keys (BrresTrack track, const BrresMaterial *material, guint layer) {
  GArray *keys = track.animation ? brres_track_list_patterns (track, layer)
                                 : g_array_new (FALSE, FALSE, sizeof (BrresPatternKey));
  if (keys->len == 0)
    g_array_append_vals (keys, &(BrresPatternKey){ 0 }, 1);
  for (guint i = 0; i < keys->len; i++) {
    BrresLayerNames *names = &g_array_index (keys, BrresPatternKey, i).names;
    if (!names->texture) {
      names->texture = material->layers[layer].texture;
      names->palette = names->palette ? names->palette : material->layers[layer].palette;
    }
  }
  return keys;
}

/* Other layers are not drawn, but a broken tree that loses one is still to be seen. */
static GArray *bind_material (BrresBinder *binder, guint index, const GPtrArray *near_animation) {
  const BrresMaterial *material = brres_geometry_material (binder->preview->geometry, index);
  GArray *appearances = g_array_new (FALSE, TRUE, sizeof (BrresAppearance));
  gboolean has_lost_layer = FALSE;
  for (guint layer = 0; layer < material->n_layers; layer++) {
    g_autoptr (GArray) keys = list_keys (binder->patterns[index], material, layer);
    for (guint i = 0; i < keys->len && !brres_progress_is_cancelled (binder->progress); i++) {
      const BrresPatternKey *key = &g_array_index (keys, BrresPatternKey, i);
      gboolean is_own = key->names.texture == material->layers[layer].texture;
      BoundLayer bound =
          bind_layer (binder, is_own ? binder->archives : near_animation, key->names);
      if (layer == material->main_layer) {
        const BrresImage *image = get_image (binder, bound);
        g_array_append_vals (appearances, &(BrresAppearance){ key->frame, image, image == NULL },
                             1);
      } else {
        has_lost_layer |= bound.outcome == BRRES_REACH_LOST;
      }
    }
  }
  g_array_set_size (appearances, MAX (appearances->len, 1));
  for (guint i = 0; i < appearances->len; i++)
    g_array_index (appearances, BrresAppearance, i).is_unbound |= has_lost_layer;
  return appearances;
}

gboolean brres_binder_bind_materials (BrresBinder *binder, GError **error) {
  BrresPreview *preview = binder->preview;
  guint count = preview->geometry->materials->len;
  g_autoptr (GPtrArray) near_animation = brres_list_archives (
      preview->snapshots, preview->animation ? preview->animation : preview->model, preview->model);
  for (guint i = 0; i < count; i++) {
    g_ptr_array_add (preview->appearances, bind_material (binder, i, near_animation));
    if (!brres_progress_update (binder->progress, i, count, error))
      return FALSE;
  }
  return TRUE;
}
