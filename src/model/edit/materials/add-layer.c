/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives a material one more layer, and a last stage that multiplies the result by its texture. */

#include "base/name.h"
#include "format/brres/tex0/sampler.h"
#include "model/edit-types.h"
#include "model/edit/materials/draft.h"
#include "model/edit/textures/set-layer.h"

#include <glib/gi18n.h>

static const BrresParameter texture_name = { "texture", BRRES_PARAMETER_NAME, "TEXTURE",
                                             .is_operand = TRUE };
static const BrresParameter no_stage = { "no-stage", BRRES_PARAMETER_FLAG,
                                         .help = N_ ("Leave the shader as it is") };

/* One of the eight that no layer has; there is one, as the material has room for a layer. */
static guint find_free_map (const BrresMaterialData *material) {
  guint taken = 0;
  for (guint i = 0; i < material->n_layers; i++)
    taken |= 1U << material->layers[i].map % BRRES_MAX_LAYERS;
  return (guint) g_bit_nth_lsf (~taken, -1);
}

/* It repeats its texture and uses its mipmaps, as far as the console can. */
static void fit_sampler (BrresLayerData *layer, BrresTextureWithPalette items) {
  BrresTexture texture;
  if (!items.texture || !brres_texture_with_palette_read (items, &texture, NULL))
    return;
  BrresSampler sampler = { { layer->wrap[0], layer->wrap[1] }, layer->minifying };
  if (brres_sampler_cannot_repeat (sampler, 0, texture.encoding.width))
    layer->wrap[0] = BRRES_WRAP_CLAMP;
  if (brres_sampler_cannot_repeat (sampler, 1, texture.encoding.height))
    layer->wrap[1] = BRRES_WRAP_CLAMP;
  layer->minifying = brres_sampler_fit_filter (sampler, NULL, &texture.encoding);
}

static void append_layer (BrresMaterialData *material, const char *name,
                          BrresTextureWithPalette items) {
  guint map = find_free_map (material);
  BrresLayerData *layer = &material->layers[material->n_layers++];
  *layer = (BrresLayerData){ { name, brres_item_get_subfile_name (items.palette) },
                             .map = map,
                             .palette_slot = map,
                             .wrap = { BRRES_WRAP_REPEAT, BRRES_WRAP_REPEAT },
                             .minifying = BRRES_FILTER_LINEAR,
                             .magnifying = BRRES_FILTER_LINEAR };
  fit_sampler (layer, items);
  while (material->n_coordinates < material->n_layers) {
    guint n = material->n_coordinates++;
    material->state.coordinates[n] =
        (BrresCoordinate){ BRRES_SOURCE_UV, .post_matrix = BRRES_ROWS_PER_MATRIX * n };
    material->mappings[n] = BRRES_UV_MAPPING_UNUSED;
    brres_uv_mapping_set_transform (&material->mappings[n], material->mappings[n].transform);
  }
}

static gboolean append_stage (BrresMaterialDraft *draft, GError **error) {
  guint number = draft->shader.n_stages;
  BrresTevStage *stage = brres_material_draft_insert_stage (draft, number, error);
  if (!stage)
    return FALSE;
  const guint no_colour = BRRES_COLOUR_INPUT_ZERO, no_alpha = BRRES_ALPHA_INPUT_ZERO;
  stage->colour = (BrresCombiner){
    { no_colour, stage->colour.inputs[3], BRRES_COLOUR_INPUT_TEXTURE, no_colour }, .clamps = TRUE
  };
  stage->alpha =
      (BrresCombiner){ { no_alpha, stage->alpha.inputs[3], BRRES_ALPHA_INPUT_TEXTURE, no_alpha },
                       .clamps = TRUE };
  brres_material_draft_set_stage_layer (draft, number, draft->material.n_layers - 1);
  return TRUE;
}

static gboolean plan_add_layer (BrresPlan *plan, BrresEdit *edit, BrresTarget material,
                                GError **error) {
  BrresMaterialDraft draft;
  const char *name = brres_layer_parse_name (brres_edit_get_text (edit, texture_name.name), error);
  if (!name || !brres_material_draft_read (&draft, material, error))
    return FALSE;
  if (draft.material.n_layers == BRRES_MAX_LAYERS)
    return brres_fail (error, BRRES_ERROR_LIMIT, _ ("A material is limited to %u layers"),
                       BRRES_MAX_LAYERS);
  g_autoptr (BrresTextureFinder) finder =
      brres_texture_finder_new (brres_plan_get_bindings (plan), NULL);
  BrresTextureWithPalette items =
      brres_texture_finder_find_nearest (finder, brres_item_get_part (material.item), name);
  g_autofree char *what = brres_target_describe (material);
  g_autofree char *shown = brres_name_to_text (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Add layer %u to %s, with “%s”"),
                  draft.material.n_layers, what, shown);
  append_layer (&draft.material, name, items);
  if (!brres_edit_has (edit, no_stage.name)) {
    brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Adds stage %u, which multiplies by that texture"),
                    draft.shader.n_stages);
    if (!append_stage (&draft, error))
      return FALSE;
  }
  return brres_layer_require_complete (plan, items, shown, error) &&
         brres_material_draft_store (&draft, plan, material, FALSE, error);
}

const BrresEditType brres_add_layer_edit = {
  .verb = "add-layer",
  .summary = N_ ("Give a material one more texture"),
  .target = { "MATERIAL", BRRES_WANT_ENTRY, .nouns = N_ ("materials") },
  .parameters = BRRES_PARAMETERS (&texture_name, &no_stage),
  .takes = brres_is_material,
  .is_allowed = brres_can_edit_materials,
  .plan = plan_add_layer,
};
