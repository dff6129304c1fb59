/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes a layer and its texture coordinate from a material. Those after it move up, and the shader
 * follows them. */

#include "format/brres/animation/track-data.h"
#include "model/edit-types.h"
#include "model/edit/materials/draft.h"
#include "model/edit/textures/set-layer.h"

#include <glib/gi18n.h>

enum {
  CONSTANT_ONE = 0, /* of a combiner's constants */
};

static gboolean is_read (const BrresMaterialData *material, guint layer, guint map,
                         guint coordinate) {
  return map == material->layers[layer].map || coordinate == layer;
}

static gboolean require_not_indirect (const BrresMaterialDraft *draft, guint layer,
                                      GError **error) {
  const BrresTev *tev = &draft->shader.tev;
  for (guint i = 0; i < MIN (draft->material.n_indirect_stages, BRRES_N_INDIRECT_STAGES); i++)
    if (is_read (&draft->material, layer, tev->indirect_sources[i].map,
                 tev->indirect_sources[i].coordinate))
      return brres_fail (error, BRRES_ERROR_REFUSED,
                         _ ("Layer %u is used by indirect stage %u, which distorts other layers"),
                         layer, i);
  return TRUE;
}

/* The alpha formula has no input for 1, and its constant can only stand in if it is free. */
static void read_white (BrresTevStage *stage) {
  gboolean is_constant_free = TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (stage->alpha.inputs); i++)
    is_constant_free &= stage->alpha.inputs[i] != BRRES_ALPHA_INPUT_CONSTANT;
  for (guint i = 0; i < G_N_ELEMENTS (stage->colour.inputs); i++) {
    guint *input = &stage->colour.inputs[i];
    if (*input == BRRES_COLOUR_INPUT_TEXTURE || *input == BRRES_COLOUR_INPUT_TEXTURE_ALPHA)
      *input = BRRES_COLOUR_INPUT_ONE;
    if (stage->alpha.inputs[i] != BRRES_ALPHA_INPUT_TEXTURE)
      continue;
    stage->alpha.inputs[i] = BRRES_ALPHA_INPUT_CONSTANT;
    if (is_constant_free)
      stage->alpha.constant = CONSTANT_ONE;
  }
}

static gboolean detach_stages (BrresPlan *plan, BrresMaterialDraft *draft, guint layer,
                               GError **error) {
  g_autoptr (GString) users = g_string_new (NULL);
  guint count = 0;
  for (guint i = 0; i < draft->shader.n_stages; i++) {
    BrresTevStage *stage = &draft->shader.tev.stages[i];
    if (!stage->is_textured || !is_read (&draft->material, layer, stage->map, stage->coordinate))
      continue;
    g_string_append_printf (users, "%s%u", count++ ? ", " : "", i);
    read_white (stage);
    brres_material_draft_set_stage_layer (draft, i, BRRES_NO_LAYER);
  }
  return count == 0 ||
         brres_plan_require_consent (
             plan, BRRES_CONSENT_FORCE, error,
             ngettext ("Layer %u is used by stage %s, which would read white in its place",
                       "Layer %u is used by stages %s, which would read white in its place", count),
             layer, users->str);
}

static gboolean animates_from (BrresTarget track, guint first) {
  BrresType type = track.item->part->type;
  g_auto (BrresTrackData) data = { 0 };
  if (!track.entry || (type != BRRES_SRT0 && type != BRRES_PAT0) ||
      !brres_track_data_read (&data, track.item->part, track.entry, NULL))
    return FALSE;
  for (guint i = first; i < BRRES_MAX_LAYERS; i++)
    if (type == BRRES_SRT0 ? data.srt0.layers[i].is_driven : data.pat0.layers[i].keys != NULL)
      return TRUE;
  return FALSE;
}

static gboolean require_not_animated (BrresPlan *plan, BrresTarget material, guint layer,
                                      GError **error) {
  g_autoptr (GArray) tracks = brres_bindings_get_users (brres_plan_get_bindings (plan), material);
  for (guint i = tracks->len; i-- > 0;)
    if (!animates_from (g_array_index (tracks, BrresTarget, i), layer))
      g_array_remove_index (tracks, i);
  g_autofree char *users = brres_plan_describe_all (plan, tracks);
  return !users ||
         brres_plan_require_consent (plan, BRRES_CONSENT_FORCE, error,
                                     _ ("Animations go by the numbers of layers, so these would "
                                        "drive another layer or none: %s"),
                                     users);
}

static void lower_above (guint *number, guint removed) {
  if (*number > removed)
    (*number)--;
}

static void remove_coordinate (BrresMaterialDraft *draft, guint number) {
  BrresMaterialData *material = &draft->material;
  BrresShaderData *shader = &draft->shader;
  guint last = --material->n_coordinates;
  for (guint i = number; i < last; i++) {
    BrresCoordinate *coordinate = &material->state.coordinates[i];
    *coordinate = coordinate[1];
    /* The game loads each mapping's matrix by its number. */
    if (coordinate->post_matrix == BRRES_ROWS_PER_MATRIX * (i + 1))
      coordinate->post_matrix = BRRES_ROWS_PER_MATRIX * i;
    material->mappings[i] = material->mappings[i + 1];
    shader->coordinate_maps[i] = shader->coordinate_maps[i + 1];
  }
  material->mappings[last] = BRRES_UV_MAPPING_UNUSED;
  shader->coordinate_maps[last] = BRRES_NO_TEXTURE_MAP;
  for (guint i = 0; i < last; i++)
    if (material->state.coordinates[i].kind == 1)
      lower_above (&material->state.coordinates[i].emboss_source, number);
  for (guint i = 0; i < shader->n_stages; i++)
    if (shader->tev.stages[i].is_textured)
      lower_above (&shader->tev.stages[i].coordinate, number);
  for (guint i = 0; i < MIN (material->n_indirect_stages, BRRES_N_INDIRECT_STAGES); i++)
    lower_above (&shader->tev.indirect_sources[i].coordinate, number);
}

/* The texture maps close up too, since a PAT0 takes a layer's number for its map. */
static void remove_layer (BrresMaterialDraft *draft, guint number) {
  BrresMaterialData *material = &draft->material;
  BrresShaderData *shader = &draft->shader;
  BrresLayerData removed = material->layers[number];
  material->n_layers--;
  memmove (&material->layers[number], &material->layers[number + 1],
           (material->n_layers - number) * sizeof removed);
  for (guint i = 0; i < material->n_layers; i++) {
    lower_above (&material->layers[i].map, removed.map);
    lower_above (&material->layers[i].palette_slot, removed.palette_slot);
  }
  for (guint i = 0; i < shader->n_stages; i++)
    if (shader->tev.stages[i].is_textured)
      lower_above (&shader->tev.stages[i].map, removed.map);
  for (guint i = 0; i < MIN (material->n_indirect_stages, BRRES_N_INDIRECT_STAGES); i++)
    lower_above (&shader->tev.indirect_sources[i].map, removed.map);
  for (guint i = 0; i < BRRES_GPU_COORDINATES; i++)
    if (shader->coordinate_maps[i] != BRRES_NO_TEXTURE_MAP &&
        shader->coordinate_maps[i] > removed.map)
      shader->coordinate_maps[i]--;
  if (number < material->n_coordinates)
    remove_coordinate (draft, number);
}

static gboolean plan_remove_layer (BrresPlan *plan, BrresEdit *edit, BrresTarget material,
                                   GError **error) {
  guint number = (guint) brres_edit_get_value (edit, brres_layer_parameter.name).integer;
  BrresMaterialDraft draft;
  if (!brres_material_draft_read (&draft, material, error) ||
      !brres_layer_require_present (material, number, error))
    return FALSE;
  g_autofree char *what = brres_target_describe (material);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Remove layer %u of %s"), number, what);
  if (!require_not_indirect (&draft, number, error) ||
      !require_not_animated (plan, material, number, error) ||
      !detach_stages (plan, &draft, number, error))
    return FALSE;
  remove_layer (&draft, number);
  return brres_material_draft_store (&draft, plan, material, FALSE, error);
}

const BrresEditType brres_remove_layer_edit = {
  .verb = "remove-layer",
  .summary = N_ ("Take a layer from a material"),
  .target = { "MATERIAL", BRRES_WANT_ENTRY, .nouns = N_ ("materials") },
  .parameters = BRRES_PARAMETERS (&brres_layer_parameter),
  .takes = brres_is_material,
  .is_allowed = brres_can_edit_materials,
  .plan = plan_remove_layer,
};
