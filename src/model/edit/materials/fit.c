/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/materials/fit.h"

#include "format/brres/tex0/sampler.h"
#include "model/textures/finder.h"

#include <glib/gi18n.h>

/* The register holds a signed byte of 32nds, and the game's library clamps a bias to fit it. */
#define MIN_LOD_BIAS (-4.0F)
#define MAX_LOD_BIAS 3.99F

static gboolean reads_nothing (const BrresMaterialData *material, const BrresTevStage *stage) {
  return stage->is_textured && (brres_material_find_layer (material, stage) == BRRES_NO_LAYER ||
                                stage->coordinate >= material->n_coordinates);
}

static guint count_unfit_stages (const BrresMaterialData *material, const BrresShaderData *shader,
                                 guint *last) {
  guint count = 0;
  for (guint i = 0; i < shader->n_stages; i++) {
    if (reads_nothing (material, &shader->tev.stages[i])) {
      *last = i;
      count++;
    }
  }
  return count;
}

gboolean brres_material_require_shader_fits (BrresTarget material, const BrresMaterialData *changed,
                                             const BrresShaderData *shader, GError **error) {
  BrresMaterialDraft old;
  if (!brres_material_draft_read (&old, material, error))
    return FALSE;
  guint stage = 0;
  guint n_before = count_unfit_stages (&old.material, &old.shader, &stage);
  if (count_unfit_stages (changed ? changed : &old.material, shader, &stage) <= n_before)
    return TRUE;
  g_autofree char *what = brres_target_describe (material);
  return brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("Stage %u would read a layer that the %s does not have"), stage, what);
}

/* What a material may need of a vertex: a bit for each BrresAttribute, and these above them. */
enum {
  NEEDS_OTHER_MATRICES = 1 << BRRES_N_ATTRIBUTES,
};

static guint list_attributes_read (const BrresMaterialData *material) {
  guint attributes = 0;
  for (guint i = 0; i < material->n_coordinates; i++) {
    guint source = material->state.coordinates[i].source;
    if (source == BRRES_SOURCE_NORMAL)
      attributes |= 1U << BRRES_ATTRIBUTE_NORMAL;
    else if (source >= BRRES_SOURCE_UV && source < BRRES_SOURCE_UV + BRRES_GPU_COORDINATES)
      attributes |= 1U << (BRRES_ATTRIBUTE_UV + source - BRRES_SOURCE_UV);
  }
  return attributes;
}

/* A bit for each coordinate that depends on the object's matrices. */
static guint list_view_mappings (const BrresMaterialData *material) {
  guint coordinates = 0;
  for (guint i = 0; i < material->n_coordinates; i++)
    if (material->mappings[i].flags & BRRES_UV_IS_USED && material->mappings[i].mode != 0)
      coordinates |= 1U << i;
  return coordinates;
}

/* An object with several matrices has to name one in each vertex for exactly those coordinates. */
static guint list_lacks (const BrresObjectData *object, const BrresMaterialData *material) {
  const BrresVertexLayout *layout = &object->primitives.layout;
  guint lacks = list_attributes_read (material);
  for (guint i = 0; i < BRRES_N_ATTRIBUTES; i++)
    if (layout->attributes[i].storage != BRRES_STORED_NOT)
      lacks &= ~(1U << i);
  guint named = layout->matrices >> 1 & ((1U << material->n_coordinates) - 1);
  if (object->matrix_id == BRRES_NO_MATRIX && named != list_view_mappings (material))
    lacks |= NEEDS_OTHER_MATRICES;
  return lacks;
}

static char *describe_lacks (guint lacks) {
  int first = g_bit_nth_lsf (lacks, -1);
  if (first == BRRES_ATTRIBUTE_NORMAL)
    return g_strdup (_ ("it has no normals"));
  if (first < BRRES_N_ATTRIBUTES)
    return g_strdup_printf (_ ("it has no UV set %d"), first - BRRES_ATTRIBUTE_UV);
  return g_strdup (_ ("it follows several bones, and its vertices were made for other mappings"));
}

gboolean brres_material_require_object_fits (BrresPlan *plan, BrresTarget object,
                                             const BrresMaterialData *old,
                                             const BrresMaterialData *changed, GError **error) {
  g_auto (BrresObjectData) data = { 0 };
  if (!brres_object_read (&data, object.item->part, object.entry, NULL))
    return TRUE;
  guint lacks = list_lacks (&data, changed) & ~list_lacks (&data, old);
  if (!lacks)
    return TRUE;
  g_autofree char *what = brres_target_describe (object);
  g_autofree char *reason = describe_lacks (lacks);
  return brres_plan_require_consent (plan, BRRES_CONSENT_FORCE, error,
                                     _ ("The textures would lie wrongly on the %s, since %s"), what,
                                     reason);
}

gboolean brres_material_require_objects_fit (BrresPlan *plan, BrresTarget material,
                                             const BrresMaterialData *old,
                                             const BrresMaterialData *changed, GError **error) {
  if (list_attributes_read (old) == list_attributes_read (changed) &&
      list_view_mappings (old) == list_view_mappings (changed))
    return TRUE;
  g_autoptr (GArray) objects = brres_material_list_objects (material);
  for (guint i = 0; i < objects->len; i++)
    if (!brres_material_require_object_fits (plan, g_array_index (objects, BrresTarget, i), old,
                                             changed, error))
      return FALSE;
  return TRUE;
}

/* To be translated; NULL if the console can use these settings on such a texture. */
static const char *find_objection (const BrresLayerData *old, const BrresLayerData *layer,
                                   const BrresEncoding *encoding) {
  BrresSampler sampler = { { layer->wrap[0], layer->wrap[1] }, layer->minifying };
  const guint lengths[] = { encoding->width, encoding->height };
  for (guint axis = 0; axis < 2; axis++)
    if (layer->wrap[axis] != old->wrap[axis] &&
        brres_sampler_cannot_repeat (sampler, axis, lengths[axis]))
      return N_ ("only a side that is a power of two can repeat");
  if (layer->minifying == old->minifying)
    return NULL;
  if (brres_sampler_uses_mipmaps (sampler) && encoding->n_levels == 1)
    return N_ ("the filter needs mipmaps, and the texture has none");
  if (layer->minifying >= BRRES_FILTER_NEAREST_MIP_LINEAR && encoding->format->paletted)
    return N_ ("the mipmaps of a texture with a palette cannot be blended");
  return NULL;
}

gboolean brres_material_require_samplers_fit (BrresPlan *plan, BrresTarget material,
                                              const BrresMaterialData *old,
                                              const BrresMaterialData *changed, GError **error) {
  for (guint i = 0; i < changed->n_layers; i++) {
    const BrresLayerData *before = &old->layers[i], *layer = &changed->layers[i];
    if (layer->lod_bias != before->lod_bias &&
        (layer->lod_bias < MIN_LOD_BIAS || layer->lod_bias > MAX_LOD_BIAS))
      return brres_fail (error, BRRES_ERROR_REFUSED,
                         _ ("The mipmap bias of layer %u has to be from -4 to 3.99"), i);
    if (layer->wrap[0] == before->wrap[0] && layer->wrap[1] == before->wrap[1] &&
        layer->minifying == before->minifying)
      continue;
    g_autoptr (BrresTextureFinder) finder =
        brres_texture_finder_new (brres_plan_get_bindings (plan), NULL);
    BrresTextureWithPalette items = brres_texture_finder_find_nearest (
        finder, brres_item_get_part (material.item), layer->names.texture);
    BrresTexture texture;
    if (!items.texture || !brres_texture_with_palette_read (items, &texture, NULL))
      continue;
    const char *objection = find_objection (before, layer, &texture.encoding);
    if (objection && !brres_plan_require_consent (
                         plan, BRRES_CONSENT_FORCE, error,
                         _ ("The console would draw layer %u wrongly, since %s"), i, _ (objection)))
      return FALSE;
  }
  return TRUE;
}
