/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the materials that are drawn, binds their layers to textures and palettes, and decodes
 * those. */

#include "base/name.h"
#include "model/games/games.h"
#include "model/preview/binder.h"

#include <glib/gi18n.h>

enum {
  LAYER_RUN_TIME_POINTERS = 8,
};

/* One layer at one key. */
typedef struct {
  BrresTarget material;
  guint number;
  BrresLayerNames names;
  gboolean is_own;           /* the texture is the one that the layer names, and not a PAT0's */
  const GPtrArray *archives; /* where to look */
  gboolean is_at_fault;      /* it is not bound, and opening more files would not help */
} Layer;

static const BrresItem *bind_name (BrresBinder *binder, Layer *layer, BrresType type,
                                   const char *name) {
  BrresReach reach = brres_reach_subfile (layer->archives, type, name);
  gboolean comes_with_game =
      reach.outcome != BRRES_REACH_LOST &&
      brres_games_supplies_texture (&binder->preview->model->snapshot->scope, name);
  if (reach.outcome != BRRES_REACH_FOUND && !comes_with_game)
    brres_binder_report_miss (binder, _ (brres_types[type].noun), name, reach);
  layer->is_at_fault |= reach.outcome == BRRES_REACH_LOST;
  return brres_reach_get_subfile (reach);
}

static void refuse (BrresBinder *binder, Layer *layer, const char *reason) {
  g_autofree char *material = brres_name_to_text (brres_target_get_name (layer->material));
  g_autofree char *texture = brres_name_to_text (layer->names.texture);
  layer->is_at_fault = TRUE;
  brres_binder_report (binder,
                       g_strdup_printf (_ ("Layer %u of the material “%s” cannot bind “%s”: %s"),
                                        layer->number, material, texture, reason),
                       layer->material);
}

static gboolean seems_bound_already (const Layer *layer) {
  BrresRecord material = brres_subfile_find_entry (layer->material.item->part,
                                                   BRRES_GROUP_MATERIALS, layer->material.entry);
  BrresRecord stored = brres_material_get_layer (&material, layer->number);
  return brres_u32 (stored.span, stored.at + LAYER_RUN_TIME_POINTERS) != 0;
}

/* Why the game would not bind a texture that it has found, or NULL. */
static const char *find_objection (const Layer *layer, const BrresPart *texture) {
  gboolean is_paletted = brres_texture_is_paletted (texture);
  if (is_paletted && !layer->names.palette)
    return _ ("the texture needs a palette, and the layer names none");
  if (layer->is_own && !is_paletted && layer->names.palette)
    return _ ("the layer names a palette, and the texture uses none");
  if (layer->is_own && seems_bound_already (layer))
    return _ ("its run-time pointer is not 0, so the game takes it as bound already");
  return NULL;
}

static const BrresMipmaps *decode (BrresBinder *binder, const BrresItem *item,
                                   const BrresPart *palette) {
  BrresTextureCache *own = binder->preview->textures;
  const BrresTextureCache *caches[] = { own, binder->previous ? binder->previous->textures : NULL,
                                        binder->shared };
  const BrresMipmaps *known = NULL;
  for (gsize i = 0; !known && i < G_N_ELEMENTS (caches); i++)
    known = brres_texture_cache_find (caches[i], item->part, palette);
  g_autoptr (GError) error = NULL;
  BrresMipmaps *mipmaps =
      known ? brres_mipmaps_ref (known) : brres_mipmaps_decode (item->part, palette, &error);
  if (error) {
    g_autofree char *name = brres_name_to_text (brres_subfile_get_name (item->part));
    brres_binder_report (
        binder, g_strdup_printf (_ ("The texture “%s” cannot be read: %s"), name, error->message),
        (BrresTarget){ item, 0 });
    return NULL;
  }
  brres_texture_cache_add (own, item->part, palette, mipmaps);
  if (binder->shared)
    brres_texture_cache_add (binder->shared, item->part, palette, mipmaps);
  brres_mipmaps_unref (mipmaps);
  return brres_texture_cache_find (own, item->part, palette);
}

static const BrresMipmaps *bind_layer (BrresBinder *binder, Layer *layer) {
  const BrresItem *texture =
      layer->names.texture ? bind_name (binder, layer, BRRES_TEX0, layer->names.texture) : NULL;
  if (!texture)
    return NULL;
  const char *objection = find_objection (layer, texture->part);
  if (objection) {
    refuse (binder, layer, objection);
    return NULL;
  }
  if (!brres_texture_is_paletted (texture->part))
    return decode (binder, texture, NULL);
  const BrresItem *palette = bind_name (binder, layer, BRRES_PLT0, layer->names.palette);
  return palette ? decode (binder, texture, palette->part) : NULL;
}

/* The names that a layer has over time: those of its track, or else its own. */
static GArray *list_patterns (BrresTrack track, guint number) {
  GArray *keys = track.animation ? brres_track_list_patterns (track, number)
                                 : g_array_new (FALSE, FALSE, sizeof (BrresPatternKey));
  if (keys->len == 0)
    g_array_append_vals (keys, &(BrresPatternKey){ 0 }, 1);
  return keys;
}

/* Games supply textures for shadows and reflections, so the lack of one only marks the material if
 * that is its main texture. */
static GArray *bind_keys (BrresBinder *binder, BrresTarget material, guint number,
                          BrresLayerNames own) {
  const BrresPreview *preview = binder->preview;
  guint index = material.entry - 1;
  BrresTrack track = preview->material_tracks[index].patterns;
  gboolean is_main = number == brres_geometry_material (preview->geometry, index)->main_layer;
  g_autoptr (GArray) patterns = list_patterns (track, number);
  GArray *keys = g_array_sized_new (FALSE, FALSE, sizeof (BrresTextureKey), patterns->len);
  for (guint i = 0; i < patterns->len && !brres_progress_is_cancelled (binder->progress); i++) {
    const BrresPatternKey *pattern = &g_array_index (patterns, BrresPatternKey, i);
    Layer layer = { .material = material,
                    .number = number,
                    .names = { pattern->names.texture ? pattern->names.texture : own.texture,
                               pattern->names.palette ? pattern->names.palette : own.palette },
                    .is_own = !pattern->names.texture };
    layer.archives = layer.names.texture == own.texture
                         ? binder->archives
                         : g_hash_table_lookup (binder->pattern_archives, track.animation);
    BrresTextureKey key = { .frame = pattern->frame, .texture = bind_layer (binder, &layer) };
    key.marks_material = !key.texture && (is_main || layer.is_at_fault);
    g_array_append_val (keys, key);
  }
  return keys;
}

static gboolean read_material (BrresBoundMaterial *material, BrresTarget target, guint *name_hint,
                               GError **error) {
  const BrresPart *model = target.item->part;
  const BrresMaterialData *data = &material->data;
  BrresRecord shader = brres_material_get_shader (model, target.entry);
  if (!brres_material_read (&material->data, model, target.entry, name_hint, error) ||
      !brres_shader_read (&material->shader, &shader, error))
    return FALSE;
  if (data->n_stages == 0 || material->shader.n_stages == 0)
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("It has no shader stages"));
  if (data->n_stages > BRRES_MAX_TEV_STAGES || data->n_coordinates > BRRES_GPU_COORDINATES ||
      data->n_channels > BRRES_N_COLOUR_CHANNELS ||
      data->n_indirect_stages > BRRES_N_INDIRECT_STAGES)
    return brres_fail (error, BRRES_ERROR_DAMAGED,
                       _ ("It has more stages, coordinates or channels than the graphics chip"));
  return TRUE;
}

static void report_empty_maps (BrresBinder *binder, const BrresBoundMaterial *material,
                               BrresTarget target) {
  for (guint i = 0; i < MIN (material->data.n_stages, material->shader.n_stages); i++) {
    const BrresTevStage *stage = &material->shader.tev.stages[i];
    if (material->data.n_coordinates == 0 || !brres_stage_uses_texel (stage) ||
        brres_material_find_layer_of_map (&material->data, stage->map) != BRRES_NO_LAYER)
      continue;
    g_autofree char *name = brres_name_to_text (brres_target_get_name (target));
    brres_binder_report (binder,
                         g_strdup_printf (_ ("The material “%s” will show a texture left over from "
                                             "another: stage %u reads a layer that it lacks"),
                                          name, i),
                         target);
    return;
  }
}

static BrresBoundMaterial *bind_material (BrresBinder *binder, BrresTarget target,
                                          guint *name_hint) {
  g_autofree BrresBoundMaterial *material = g_new0 (BrresBoundMaterial, 1);
  g_autoptr (GError) error = NULL;
  if (!read_material (material, target, name_hint, &error)) {
    g_autofree char *name = brres_name_to_text (brres_target_get_name (target));
    brres_binder_report (
        binder,
        g_strdup_printf (_ ("The material “%s” is drawn in plain grey: %s"), name, error->message),
        target);
    return NULL;
  }
  for (guint i = 0; i < material->data.n_layers; i++)
    material->keys[i] = bind_keys (binder, target, i, material->data.layers[i].names);
  report_empty_maps (binder, material, target);
  return g_steal_pointer (&material);
}

gboolean brres_binder_bind_materials (BrresBinder *binder, GError **error) {
  BrresPreview *preview = binder->preview;
  const BrresGeometry *geometry = preview->geometry;
  const BrresItem *group = brres_item_find_group (preview->model, BRRES_GROUP_MATERIALS);
  guint count = geometry->materials->len;
  guint name_hint = 0;
  g_autofree gboolean *is_drawn = g_new0 (gboolean, count + 1);
  for (guint i = 0; i < geometry->draws->len; i++)
    is_drawn[brres_geometry_draw (geometry, i)->material] = TRUE;
  for (guint i = 0; i < count; i++) {
    if (is_drawn[i])
      preview->materials[i] = bind_material (binder, (BrresTarget){ group, i + 1 }, &name_hint);
    if (!brres_progress_update (binder->progress, i, count, error))
      return FALSE;
  }
  return TRUE;
}

void brres_bound_material_free (BrresBoundMaterial *material) {
  for (guint i = 0; material && i < material->data.n_layers; i++)
    g_array_unref (material->keys[i]);
  g_free (material);
}
