/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes a material of a scene's: its texture, times its colour, times the vertex colours, lit. */

#include "model/edit/models/scene-import.h"

#include <math.h>

enum {
  DIFFUSE_CLAMPED = 2,
  PREVIOUS = 0,          /* the input "prev", of colour and of alpha */
  FIRST_CONSTANT = 0x0C, /* as a combiner's `constant` */
  FIRST_CONSTANTS_ALPHA = 0x1C,
  WHITE = 255,
};

/* A game lights each kind of model with another light set, so the model's own materials know best.
 */
static void take_lights (BrresMaterialData *material, const BrresPart *model) {
  material->light_set = material->fog = 0;
  for (guint entry = 1; entry <= brres_part_count_entries (model, BRRES_GROUP_MATERIALS); entry++) {
    BrresRecord other = brres_subfile_find_entry (model, BRRES_GROUP_MATERIALS, entry);
    material->fog = brres_record_get (&other, BRRES_TAG_FOG);
    if (brres_record_get (&other, BRRES_TAG_LIGHT_SET) != BRRES_NO_SCENE_ENTRY) {
      material->light_set = brres_record_get (&other, BRRES_TAG_LIGHT_SET);
      return;
    }
  }
}

static void multiply (BrresCombiner *combiner, guint zero, guint a, guint b) {
  *combiner = (BrresCombiner){ { zero, a, b, zero }, .clamps = TRUE };
}

static void add_layer (const BrresSceneImport *import, BrresMaterialDraft *draft,
                       const BrresAssetMaterial *source, const BrresSceneImage *image) {
  BrresMaterialData *material = &draft->material;
  guint filter = source->is_pixelated ? BRRES_FILTER_NEAREST : BRRES_FILTER_LINEAR;
  material->n_layers = material->n_coordinates = 1;
  material->layers[0] = (BrresLayerData){ .wrap = { source->wrap[0], source->wrap[1] },
                                          .minifying = filter,
                                          .magnifying = filter };
  brres_scene_import_fit_layer (import, &material->layers[0], image->texture);
  material->state.coordinates[0] = (BrresCoordinate){ .source = BRRES_SOURCE_UV + source->uv_set };
  brres_uv_mapping_set_transform (&material->mappings[0], material->mappings[0].transform);
  brres_material_draft_set_stage_layer (draft, 0, 0);
  BrresTevStage *stage = &draft->shader.tev.stages[0];
  multiply (&stage->colour, BRRES_COLOUR_INPUT_ZERO, BRRES_COLOUR_INPUT_TEXTURE,
            BRRES_COLOUR_INPUT_CHANNEL);
  if (image->alpha != BRRES_ALPHA_NONE) /* the alpha of a grey texture is its brightness */
    multiply (&stage->alpha, BRRES_ALPHA_INPUT_ZERO, BRRES_ALPHA_INPUT_TEXTURE,
              BRRES_ALPHA_INPUT_CHANNEL);
}

static int to_byte (float share) {
  return (int) lroundf (CLAMP (share, 0, 1) * WHITE);
}

/* A channel takes either the vertex colours or its own, so having both needs another stage. */
static void set_colour (BrresMaterialDraft *draft, const float colour[4], gboolean has_colours) {
  BrresColourChannel *channel = &draft->material.channels[0];
  BrresTevColour tint = { to_byte (colour[0]), to_byte (colour[1]), to_byte (colour[2]),
                          to_byte (colour[3]) };
  channel->colour_lighting.takes_vertex_colour = has_colours;
  channel->alpha_lighting.takes_vertex_colour = has_colours;
  if (!has_colours)
    channel->colour = (guint) tint.r << 24 | (guint) (tint.g << 16 | tint.b << 8 | tint.a);
  if (!has_colours || (tint.r & tint.g & tint.b & tint.a) == WHITE)
    return;
  BrresTevStage *stage = brres_material_draft_insert_stage (draft, 1, NULL);
  multiply (&stage->colour, BRRES_COLOUR_INPUT_ZERO, PREVIOUS, BRRES_COLOUR_INPUT_CONSTANT);
  multiply (&stage->alpha, BRRES_ALPHA_INPUT_ZERO, PREVIOUS, BRRES_ALPHA_INPUT_CONSTANT);
  stage->colour.constant = FIRST_CONSTANT;
  stage->alpha.constant = FIRST_CONSTANTS_ALPHA;
  draft->material.state.constants[0] = tint;
  draft->material.n_stages = draft->shader.n_stages;
}

static void set_alpha (BrresMaterialData *material, BrresAlpha alpha, float cut_off) {
  if (alpha == BRRES_ALPHA_CUT_OUT) {
    material->state.alpha_test.comparisons[0] = BRRES_PASS_GREATER | BRRES_PASS_EQUAL;
    material->state.alpha_test.references[0] = (guint) ceilf (CLAMP (cut_off, 0, 1) * WHITE);
    material->tests_depth_early = FALSE; /* or the holes would hide what lies behind them */
  } else if (alpha == BRRES_ALPHA_GRADED) {
    material->flags |= BRRES_MATERIAL_TRANSLUCENT;
    material->state.blending.blends = TRUE;
    material->state.depth.writes = FALSE;
  }
}

void brres_scene_import_draft_material (const BrresSceneImport *import, BrresMaterialDraft *draft,
                                        const BrresAssetMaterial *source,
                                        const BrresSceneImage *image, gboolean has_colours) {
  BrresMaterialData *material = &draft->material;
  brres_material_draft_init (draft);
  take_lights (material, brres_scene_import_get_model (import)->part);
  if (source->is_unlit || brres_edit_has (import->edit, brres_unlit_parameter.name))
    material->light_set = BRRES_NO_SCENE_ENTRY;
  else
    material->channels[0].colour_lighting = (BrresLighting){
      .is_lit = TRUE, .diffuse = DIFFUSE_CLAMPED, .attenuates = TRUE, .is_spot = TRUE
    };
  if (source->is_two_sided)
    material->culling = 0;
  if (image)
    add_layer (import, draft, source, image);
  set_colour (draft, source->colour, has_colours);
  /* A blend that nothing makes translucent would only spoil the order of drawing. */
  BrresAlpha alpha = image && source->infers_alpha ? image->alpha : source->alpha;
  gboolean has_alpha = has_colours || source->colour[3] < 1 || (image && image->alpha);
  set_alpha (material, has_alpha ? alpha : BRRES_ALPHA_NONE, source->alpha_cut_off);
}
