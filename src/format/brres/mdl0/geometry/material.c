/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/geometry/material.h"

#include "format/brres/mdl0/layers.h"
#include "format/gx/gpu.h"
#include "format/gx/numbers.h"

enum {
  UV_TRANSFORM_SIZE = 20,
  MAPPING_SIZE = 52,
  MAPPING_MODE = 2,
};

enum {
  BP_STAGE_SOURCES = 0x28,
  BP_DEPTH = 0x40,
  BP_BLENDING = 0x41,
  BP_STAGES = 0xC0, /* for each, colour and then alpha */
  BP_ALPHA_TEST = 0xF3,
  MAX_STAGES = 16,
  FIRST_UV_SOURCE = 5,
  FROM_VERTEX = 1 << 0,
  LIT = 1 << 1,
};

/* The inputs of a stage, as sets. */
enum {
  TEXTURE_COLOUR = 1 << 8 | 1 << 9,
  CHANNEL_COLOURS = 1 << 10,
  TEXTURE_ALPHA = 1 << 4,
  CHANNEL_ALPHA = 1 << 5,
};

typedef struct {
  BrresRecord record;
  BrresGpu gpu;
  guint n_stages;
} Reader;

typedef struct {
  gboolean is_textured;
  guint map, coordinate;
  guint colour_inputs, alpha_inputs;
  gboolean brightens;
} Stage;

static Stage get_stage (const Reader *reader, guint index) {
  guint32 sources = brres_bits (reader->gpu.bp[BP_STAGE_SOURCES + index / 2], index % 2 * 12, 12);
  guint32 colour = reader->gpu.bp[BP_STAGES + 2 * index];
  guint32 alpha = reader->gpu.bp[BP_STAGES + 2 * index + 1];
  guint scale = brres_bits (colour, 20, 2);
  Stage stage = { .is_textured = brres_bits (sources, 6, 1) != 0,
                  .map = brres_bits (sources, 0, 3),
                  .coordinate = brres_bits (sources, 3, 3),
                  .brightens = scale == 1 || scale == 2 };
  for (guint input = 0; input < 4; input++) {
    stage.colour_inputs |= 1U << brres_bits (colour, 4 * input, 4);
    stage.alpha_inputs |= 1U << brres_bits (alpha, 4 + 3 * input, 3);
  }
  return stage;
}

static gint64 field_at (const Reader *reader, BrresTag tag) {
  return brres_record_field_at (&reader->record, tag, 0);
}

static guint find_layer (const Reader *reader, const BrresMaterial *material, guint map) {
  for (guint i = 0; i < material->n_layers; i++) {
    BrresRecord layer = brres_material_get_layer (&reader->record, i);
    if (brres_record_get (&layer, BRRES_TAG_TEXTURE_MAP) == map)
      return i;
  }
  return BRRES_NO_LAYER;
}

/* BRRES_GPU_COORDINATES or more, if the coordinate is not a vertex's own UV. */
static guint get_uv_set (const Reader *reader, guint coordinate) {
  gint64 mapping = field_at (reader, BRRES_TAG_MAPPINGS) + coordinate * MAPPING_SIZE;
  if (brres_u8 (reader->record.span, mapping + MAPPING_MODE))
    return BRRES_GPU_COORDINATES;
  return brres_bits (reader->gpu.coordinate_sources[coordinate], 7, 5) - FIRST_UV_SOURCE;
}

static gboolean is_reflection (const Reader *reader, guint coordinate) {
  return brres_bits (reader->gpu.coordinate_sources[coordinate], 7, 5) == 1;
}

static void read_mapping (const Reader *reader, BrresMaterial *material, guint coordinate) {
  BrresSpan span = reader->record.span;
  BrresRecord layer = brres_material_get_layer (&reader->record, material->main_layer);
  gint64 at = field_at (reader, BRRES_TAG_TRANSFORM) + coordinate * UV_TRANSFORM_SIZE;
  guint uv_set = get_uv_set (reader, coordinate);
  material->reflects = uv_set >= BRRES_GPU_COORDINATES;
  material->uv_set = material->reflects ? 0 : uv_set;
  material->is_smooth = brres_record_get (&layer, BRRES_TAG_MAGNIFYING) != 0;
  for (guint axis = 0; axis < 2; axis++)
    material->wrap[axis] =
        MIN (brres_record_get_nth (&layer, BRRES_TAG_WRAP, axis), BRRES_WRAP_MIRROR);
  brres_uv_transform_get_matrix (
      (BrresUvTransform){ brres_finite_f32 (span, at), brres_finite_f32 (span, at + 4),
                          brres_finite_f32 (span, at + 8), brres_finite_f32 (span, at + 12),
                          brres_finite_f32 (span, at + 16) },
      MIN (brres_record_get (&reader->record, BRRES_TAG_UV_CONVENTION), BRRES_UV_MAX),
      material->uv_matrix);
}

/* Best is a texture that gives colour by the first set of UVs, as baked shadows take later sets.
 * Reflections come last, and projected textures not at all: they need a scene. */
static guint rank_stage (const Reader *reader, Stage stage) {
  guint uv_set = get_uv_set (reader, stage.coordinate);
  if (uv_set >= BRRES_GPU_COORDINATES)
    return is_reflection (reader, stage.coordinate) ? 1 : 0;
  return 1 + (stage.colour_inputs & TEXTURE_COLOUR ? 2 : 1) * BRRES_GPU_COORDINATES - uv_set;
}

static void choose_main_layer (const Reader *reader, BrresMaterial *material) {
  guint best = 0;
  for (guint i = 0; i < reader->n_stages; i++) {
    Stage stage = get_stage (reader, i);
    guint layer = stage.is_textured ? find_layer (reader, material, stage.map) : BRRES_NO_LAYER;
    guint rank = layer == BRRES_NO_LAYER ? 0 : rank_stage (reader, stage);
    if (rank > best || (rank > 0 && rank == best && layer < material->main_layer)) {
      best = rank;
      material->main_layer = layer;
      read_mapping (reader, material, stage.coordinate);
    }
  }
}

static void read_colouring (const Reader *reader, BrresMaterial *material) {
  BrresSpan span = reader->record.span;
  Stage all = { 0 };
  for (guint i = 0; i < reader->n_stages; i++) {
    Stage stage = get_stage (reader, i);
    all.colour_inputs |= stage.colour_inputs;
    all.alpha_inputs |= stage.alpha_inputs;
    all.brightens |= stage.brightens;
    if (stage.is_textured && material->main_layer != BRRES_NO_LAYER &&
        find_layer (reader, material, stage.map) == material->main_layer) {
      material->takes_texture_colour |= (stage.colour_inputs & TEXTURE_COLOUR) != 0;
      material->takes_texture_alpha |= (stage.alpha_inputs & TEXTURE_ALPHA) != 0;
    }
  }
  guint32 colour = brres_record_get_nth (&reader->record, BRRES_TAG_CHANNEL_CONTROLS, 0);
  guint32 alpha = brres_record_get_nth (&reader->record, BRRES_TAG_CHANNEL_CONTROLS, 1);
  gint64 constant = field_at (reader, BRRES_TAG_COLOUR);
  gboolean takes_colour = (all.colour_inputs & CHANNEL_COLOURS) != 0;
  gboolean takes_alpha = (all.alpha_inputs & CHANNEL_ALPHA) != 0;
  material->takes_vertex_colour = takes_colour && colour & FROM_VERTEX;
  material->takes_vertex_alpha = takes_alpha && alpha & FROM_VERTEX;
  material->is_lit = colour & LIT || material->main_layer == BRRES_NO_LAYER;
  for (guint i = 0; i < 4; i++) {
    gboolean is_constant =
        i < 3 ? takes_colour && !(colour & FROM_VERTEX) : takes_alpha && !(alpha & FROM_VERTEX);
    material->tint[i] = is_constant ? (float) brres_u8 (span, constant + i) / 255 : 1;
    /* Shaders that scale their result up expect mid-grey as the neutral colour. */
    material->tint[i] *= i < 3 && takes_colour && all.brightens ? 2 : 1;
  }
}

static guint compare (guint32 test, guint which, guint alpha) {
  guint reference = brres_bits (test, 8 * which, 8);
  BrresComparison outcome = alpha < reference    ? BRRES_PASS_LESS
                            : alpha == reference ? BRRES_PASS_EQUAL
                                                 : BRRES_PASS_GREATER;
  return (brres_bits (test, 16 + 3 * which, 3) & outcome) != 0;
}

static void read_pixel_state (const BrresGpu *gpu, BrresMaterial *material) {
  guint32 test = gpu->bp[BP_ALPHA_TEST];
  guint32 depth = gpu->bp[BP_DEPTH];
  guint32 blending = gpu->bp[BP_BLENDING];
  for (guint alpha = 0; alpha < 256; alpha++) {
    guint a = compare (test, 0, alpha);
    guint b = compare (test, 1, alpha);
    const guint combined[] = { a & b, a | b, a ^ b, a == b };
    material->passing_alphas[alpha / 32] |= combined[brres_bits (test, 22, 2)] << alpha % 32;
  }
  material->depth_test = depth & 1 ? brres_bits (depth, 1, 3) : BRRES_PASS_ALWAYS;
  material->writes_depth = depth & 1 && brres_bits (depth, 4, 1);
  material->subtracts = brres_bits (blending, 11, 1) != 0;
  material->source_factor = BRRES_FACTOR_ONE;
  material->screen_factor = material->subtracts ? BRRES_FACTOR_ONE : BRRES_FACTOR_ZERO;
  if (blending & 1 && !material->subtracts) {
    material->source_factor = brres_bits (blending, 8, 3);
    material->screen_factor = brres_bits (blending, 5, 3);
  }
}

static BrresMaterial read_material (const BrresPart *model, const BrresGroup *materials,
                                    guint entry) {
  Reader reader = {
    .record = brres_subfile_get_entry (model, materials, entry),
    .gpu.bp = { [BP_ALPHA_TEST] = BRRES_PASS_ALWAYS << 16 | BRRES_PASS_ALWAYS << 19,
                [BP_DEPTH] = 1 | (BRRES_PASS_LESS | BRRES_PASS_EQUAL) << 1 | 1 << 4 },
  };
  const BrresRecord *record = &reader.record;
  BrresRecord shader =
      brres_record_other (record, brres_entry_struct (BRRES_MDL0, BRRES_GROUP_SHADERS),
                          brres_record_follow (record, BRRES_TAG_SHADER, 0));
  brres_gpu_set_up (&reader.gpu, record->span, brres_record_follow (record, BRRES_TAG_DATA, 0),
                    BRRES_MATERIAL_LIST_SIZE);
  if (shader.at &&
      brres_gpu_set_up (&reader.gpu, record->span, shader.at + brres_record_size (&shader),
                        BRRES_SHADER_LIST_SIZE))
    reader.n_stages = MIN (brres_record_get (record, BRRES_TAG_STAGES), MAX_STAGES);

  BrresMaterial material = {
    .n_layers = MIN (brres_record_get (record, BRRES_TAG_COUNT), BRRES_MAX_LAYERS),
    .main_layer = BRRES_NO_LAYER,
    .culling = brres_bits (brres_record_get (record, BRRES_TAG_CULLING), 0, 2),
  };
  choose_main_layer (&reader, &material);
  read_colouring (&reader, &material);
  read_pixel_state (&reader.gpu, &material);
  return material;
}

GArray *brres_materials_read (const BrresPart *model) {
  const BrresGroup *group = brres_part_find_group (model, BRRES_GROUP_MATERIALS);
  GArray *materials = g_array_new (FALSE, FALSE, sizeof (BrresMaterial));
  g_autoptr (GArray) layers = brres_model_get_layers (model);
  for (guint entry = 1, next = 0; group && entry < group->n_nodes; entry++) {
    BrresMaterial material = read_material (model, group, entry);
    for (guint n = 0; n < material.n_layers && next < layers->len; n++, next++) {
      const BrresLayer *layer = &g_array_index (layers, BrresLayer, next);
      if (layer->material != group->slots[entry].uid)
        break;
      material.layers[n] = (BrresLayerNames){ layer->texture, layer->palette };
    }
    g_array_append_val (materials, material);
  }
  return materials;
}
