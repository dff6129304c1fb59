/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/geometry/material.h"

#include "format/brres/mdl0/shader.h"

/* The inputs of a stage, as sets. */
enum {
  TEXTURE_COLOUR = 1 << BRRES_COLOUR_INPUT_TEXTURE | 1 << BRRES_COLOUR_INPUT_TEXTURE_ALPHA,
  CHANNEL_COLOUR = 1 << BRRES_COLOUR_INPUT_CHANNEL,
  TEXTURE_ALPHA = 1 << BRRES_ALPHA_INPUT_TEXTURE,
  CHANNEL_ALPHA = 1 << BRRES_ALPHA_INPUT_CHANNEL,
};

#define NO_UV_SET G_MAXUINT

typedef struct {
  BrresMaterialData material;
  BrresShaderData shader;
  guint n_stages;
} Source;

static gboolean reads (const BrresCombiner *combiner, guint inputs) {
  for (gsize i = 0; i < G_N_ELEMENTS (combiner->inputs); i++)
    if (inputs & 1U << combiner->inputs[i])
      return TRUE;
  return FALSE;
}

guint brres_material_find_layer_of_map (const BrresMaterialData *material, guint map) {
  for (guint i = material->n_layers; i-- > 0;)
    if (material->layers[i].map == map)
      return i;
  return BRRES_NO_LAYER;
}

gboolean brres_stage_uses_texel (const BrresTevStage *stage) {
  return stage->is_textured &&
         (reads (&stage->colour, TEXTURE_COLOUR) || reads (&stage->alpha, TEXTURE_ALPHA));
}

static guint find_layer (const Source *source, const BrresTevStage *stage) {
  for (guint i = 0; stage->is_textured && i < source->material.n_layers; i++)
    if (source->material.layers[i].map == stage->map)
      return i;
  return BRRES_NO_LAYER;
}

/* NO_UV_SET if the coordinate is not one of a vertex's own UVs. */
static guint get_uv_set (const Source *source, guint coordinate) {
  guint uv_set = source->material.state.coordinates[coordinate].source - BRRES_SOURCE_UV;
  gboolean is_plain = source->material.mappings[coordinate].mode == 0;
  return is_plain && uv_set < BRRES_GPU_COORDINATES ? uv_set : NO_UV_SET;
}

static void take_mapping (const Source *source, BrresMaterial *material, guint coordinate) {
  const BrresLayerData *layer = &source->material.layers[material->main_layer];
  BrresUvTransform stored = source->material.mappings[coordinate].transform;
  guint uv_set = get_uv_set (source, coordinate);
  material->reflects = uv_set == NO_UV_SET;
  material->uv_set = material->reflects ? 0 : uv_set;
  material->is_smooth = layer->magnifying != BRRES_FILTER_NEAREST;
  for (guint axis = 0; axis < 2; axis++)
    material->wrap[axis] = MIN (layer->wrap[axis], BRRES_WRAP_MIRROR);
  BrresUvTransform finite = { brres_finite_or_zero (stored.scale_u),
                              brres_finite_or_zero (stored.scale_v),
                              brres_finite_or_zero (stored.degrees),
                              brres_finite_or_zero (stored.shift_u),
                              brres_finite_or_zero (stored.shift_v) };
  brres_uv_transform_get_matrix (finite, MIN (source->material.uv_convention, BRRES_UV_MAX),
                                 material->uv_matrix);
}

/* Best is a texture that gives colour by the first set of UVs, as baked shadows take later sets.
 * Reflections come last, and projected textures not at all: they need a scene. */
static guint rank_stage (const Source *source, const BrresTevStage *stage) {
  guint uv_set = get_uv_set (source, stage->coordinate);
  if (uv_set == NO_UV_SET)
    return source->material.state.coordinates[stage->coordinate].source == BRRES_SOURCE_NORMAL ? 1
                                                                                               : 0;
  guint rank = 1 + BRRES_GPU_COORDINATES - uv_set;
  return reads (&stage->colour, TEXTURE_COLOUR) ? rank + BRRES_GPU_COORDINATES : rank;
}

static void choose_main_layer (const Source *source, BrresMaterial *material) {
  guint best = 0;
  for (guint i = 0; i < source->n_stages; i++) {
    const BrresTevStage *stage = &source->shader.tev.stages[i];
    guint layer = find_layer (source, stage);
    guint rank = layer == BRRES_NO_LAYER ? 0 : rank_stage (source, stage);
    if (rank > best || (rank > 0 && rank == best && layer < material->main_layer)) {
      best = rank;
      material->main_layer = layer;
      take_mapping (source, material, stage->coordinate);
    }
  }
}

static float get_component (guint32 colour, guint index) {
  return (float) brres_bits (colour, 24 - 8 * index, 8) / 255;
}

static void take_colouring (const Source *source, BrresMaterial *material) {
  gboolean takes_colour = FALSE;
  gboolean takes_alpha = FALSE;
  gboolean brightens = FALSE;
  for (guint i = 0; i < source->n_stages; i++) {
    const BrresTevStage *stage = &source->shader.tev.stages[i];
    takes_colour |= reads (&stage->colour, CHANNEL_COLOUR);
    takes_alpha |= reads (&stage->alpha, CHANNEL_ALPHA);
    brightens |=
        stage->colour.scale == BRRES_TEV_TIMES_2 || stage->colour.scale == BRRES_TEV_TIMES_4;
    if (material->main_layer != BRRES_NO_LAYER &&
        find_layer (source, stage) == material->main_layer) {
      material->takes_texture_colour |= reads (&stage->colour, TEXTURE_COLOUR);
      material->takes_texture_alpha |= reads (&stage->alpha, TEXTURE_ALPHA);
    }
  }
  const BrresColourChannel *channel = &source->material.channels[0];
  material->takes_vertex_colour = takes_colour && channel->colour_lighting.takes_vertex_colour;
  material->takes_vertex_alpha = takes_alpha && channel->alpha_lighting.takes_vertex_colour;
  material->is_lit = channel->colour_lighting.is_lit || material->main_layer == BRRES_NO_LAYER;
  for (guint i = 0; i < 3; i++) {
    material->tint[i] =
        takes_colour && !material->takes_vertex_colour ? get_component (channel->colour, i) : 1;
    if (takes_colour && brightens) /* such shaders expect mid-grey as the neutral colour */
      material->tint[i] *= 2;
  }
  material->tint[3] =
      takes_alpha && !material->takes_vertex_alpha ? get_component (channel->colour, 3) : 1;
}

static void take_pixel_state (const BrresRenderState *state, BrresMaterial *material) {
  brres_alpha_test_list_passing (&state->alpha_test, material->passing_alphas);
  material->depth_test = state->depth.is_on ? state->depth.comparison : BRRES_PASS_ALWAYS;
  material->writes_depth = state->depth.is_on && state->depth.writes;
  material->subtracts = state->blending.subtracts;
  material->source_factor = BRRES_FACTOR_ONE;
  material->screen_factor = material->subtracts ? BRRES_FACTOR_ONE : BRRES_FACTOR_ZERO;
  if (state->blending.blends && !material->subtracts) {
    material->source_factor = state->blending.source_factor;
    material->screen_factor = state->blending.screen_factor;
  }
}

static BrresMaterial simplify (const Source *source) {
  BrresMaterial material = {
    .n_layers = source->material.n_layers,
    .main_layer = BRRES_NO_LAYER,
    .culling = source->material.culling & (BRRES_CULL_FRONT | BRRES_CULL_BACK),
  };
  for (guint i = 0; i < material.n_layers; i++)
    material.layers[i] = source->material.layers[i].names;
  choose_main_layer (source, &material);
  take_colouring (source, &material);
  take_pixel_state (&source->material.state, &material);
  return material;
}

GArray *brres_materials_read (const BrresPart *model) {
  GArray *materials = g_array_new (FALSE, FALSE, sizeof (BrresMaterial));
  Source source;
  gint64 shader_at = -1; /* of `source.shader`, which neighbours often share */
  gboolean has_shader = FALSE;
  guint name_hint = 0;
  for (guint entry = 1; entry <= brres_part_count_entries (model, BRRES_GROUP_MATERIALS); entry++) {
    BrresRecord shader = brres_material_get_shader (model, entry);
    brres_material_read (&source.material, model, entry, &name_hint, NULL);
    if (shader.at != shader_at)
      has_shader = brres_shader_read (&source.shader, &shader, NULL);
    shader_at = shader.at;
    source.n_stages = has_shader ? MIN (source.material.n_stages, BRRES_MAX_TEV_STAGES) : 0;
    BrresMaterial material = simplify (&source);
    g_array_append_val (materials, material);
  }
  return materials;
}
