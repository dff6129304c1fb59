/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features.h"

#include "base/name.h"
#include "format/gx/numbers.h"
#include "model/shading/state.h"

/* Inputs of colours and of alphas */
enum {
  PREVIOUS = 0,
  TEXEL = BRRES_COLOUR_INPUT_TEXTURE,
  CHANNEL = BRRES_COLOUR_INPUT_CHANNEL,
  HALF = BRRES_COLOUR_INPUT_HALF,
  CONSTANT = BRRES_COLOUR_INPUT_CONSTANT,
  ZERO = BRRES_COLOUR_INPUT_ZERO,
  TEXEL_A = BRRES_ALPHA_INPUT_TEXTURE,
  CHANNEL_A = BRRES_ALPHA_INPUT_CHANNEL,
  CONSTANT_A = BRRES_ALPHA_INPUT_CONSTANT,
  ZERO_A = BRRES_ALPHA_INPUT_ZERO,
};

enum {
  BIAS_COMPARES = 3,
  CONSTANT_HALF = 4,
};

#define SET_INPUTS(combiner, ...)                                                                  \
  memcpy ((combiner).inputs, (guint[4]){ __VA_ARGS__ }, sizeof (guint[4]))

static BrresTevStage *first_stage (Swatch *swatch) {
  return &swatch->shader.tev.stages[0];
}

static void set_texture (Swatch *swatch, const char *texture) {
  swatch->material.layers[0].names.texture = brres_name_intern (texture, -1);
}

static void show_channel (Swatch *swatch, guint channel) {
  BrresTevStage *stage = first_stage (swatch);
  stage->channel = channel;
  stage->colour.inputs[3] = CHANNEL;
  stage->alpha.inputs[3] = CHANNEL_A;
}

static void set_colours (Swatch *swatch) {
  static const BrresTevColour registers[] = {
    { 0 }, { 200, 40, 90, 180 }, { -90, 300, 130, 60 }, { 700, -400, 20, 330 }
  };
  static const BrresTevColour constants[] = {
    { 250, 130, 10, 200 }, { 30, 220, 160, 90 }, { 110, 60, 240, 150 }, { 180, 190, 70, 240 }
  };
  memcpy (swatch->material.state.registers, registers, sizeof registers);
  memcpy (swatch->material.state.constants, constants, sizeof constants);
}

/* Stages */

static void vary_arithmetic (Swatch *swatch) {
  BrresTevStage *stage = first_stage (swatch);
  guint n = swatch->number;
  set_texture (swatch, "Fade");
  SET_INPUTS (stage->colour, n % 2 ? HALF : ZERO, TEXEL, CHANNEL, n % 5 ? CHANNEL : TEXEL + 1);
  SET_INPUTS (stage->alpha, ZERO_A, TEXEL_A, CHANNEL_A, CHANNEL_A);
  stage->colour.bias = stage->alpha.bias = n % 3;
  stage->colour.scale = n % 4;
  stage->alpha.scale = (n + 1) % 4;
  stage->colour.subtracts = stage->alpha.subtracts = n % 3 == 1 || n == 6;
  stage->colour.clamps = n < 8; /* what overflows wraps around */
}

static void vary_comparisons (Swatch *swatch) {
  BrresTevStage *stage = first_stage (swatch);
  guint n = swatch->number;
  BrresCombiner *combiner = n < 8 ? &stage->colour : &stage->alpha;
  gboolean is_equality = n % 2 == 1 && n < 8;
  swatch->material.layers[0].magnifying = BRRES_FILTER_NEAREST;
  set_texture (swatch, "Dyed");
  swatch->material.layers[0].names.palette = swatch->material.layers[0].names.texture;
  swatch->material.state.registers[1] = (BrresTevColour){ 255, n < 2 ? 0 : 132, n < 4 ? 9 : 0, 0 };
  SET_INPUTS (stage->colour, TEXEL, is_equality ? 2 : CHANNEL, HALF, CHANNEL);
  if (n >= 8)
    SET_INPUTS (stage->alpha, TEXEL_A, CHANNEL_A, CHANNEL_A, ZERO_A);
  combiner->bias = BIAS_COMPARES;
  combiner->subtracts = is_equality;
  combiner->scale = n < 8 ? n / 2 : n % 4;
}

/* A first stage leaves its result, with its sign, in a register for the second. */
static void vary_registers (Swatch *swatch) {
  BrresTevStage *first = first_stage (swatch);
  BrresTevStage *second = swatch_add_stage (swatch, 0);
  guint between = swatch->number % 4;
  guint other = 1 + swatch->number / 4;
  set_colours (swatch);
  SET_INPUTS (first->colour, TEXEL, ZERO, ZERO, CHANNEL);
  SET_INPUTS (first->alpha, CHANNEL_A, ZERO_A, ZERO_A, other);
  first->colour.subtracts = swatch->number % 2 == 0;
  first->colour.clamps = first->alpha.clamps = FALSE;
  first->colour.destination = first->alpha.destination = between;
  SET_INPUTS (second->colour, 2 * other, 2 * between, 2 * other + 1, 2 * between);
  SET_INPUTS (second->alpha, other, between, CHANNEL_A, between);
  second->colour.scale = second->alpha.scale = BRRES_TEV_HALVED;
  second->colour.destination = second->alpha.destination = swatch->number % 3;
}

static void vary_constants (Swatch *swatch) {
  static const guint8 choices[N_SWATCHES] = { 1, 4, 7, 12, 13, 14, 15, 16, 21, 26, 31, 19 };
  static const guint8 alphas[N_SWATCHES] = { 16, 0, 2, 3, 5, 22, 27, 28, 29, 1, 30, 24 };
  BrresTevStage *stage = first_stage (swatch);
  set_colours (swatch);
  stage->colour.inputs[3] = CONSTANT;
  stage->alpha.inputs[3] = CONSTANT_A;
  stage->colour.constant = choices[swatch->number];
  stage->alpha.constant = alphas[swatch->number];
}

static void vary_swaps (Swatch *swatch) {
  guint n = swatch->number;
  guint table = n % BRRES_N_SWAP_TABLES;
  set_texture (swatch, "Fade");
  for (guint i = 0; n >= 4 && i < 4; i++)
    swatch->shader.tev.swap_tables[table][i] = (n + (n < 8 ? 3 : 1) * i + 1) % 4;
  if (n % 3 == 0) {
    show_channel (swatch, 0);
    first_stage (swatch)->channel_swap = table;
  } else {
    first_stage (swatch)->texture_swap = table;
  }
}

/* From 2 to 16 stages with seeded settings. Each takes in the result before it, so all count. */
static void vary_stage_count (Swatch *swatch) {
  g_autoptr (GRand) random = g_rand_new_with_seed (swatch->number);
  set_colours (swatch);
  swatch_add_layer (swatch, "Fade");
  swatch->material.n_channels = 2;
  while (swatch->shader.n_stages < 2 + swatch->number * 14 / (N_SWATCHES - 1)) {
    guint32 bits = g_rand_int (random);
    BrresTevStage *stage = swatch_add_stage (swatch, brres_bits (bits, 0, 1));
    stage->is_textured = brres_bits (bits, 1, 2) != 0;
    stage->channel = brres_bits (bits, 3, 1);
    stage->texture_swap = brres_bits (bits, 4, 2);
    SET_INPUTS (stage->colour, PREVIOUS, brres_bits (bits, 6, 4), CONSTANT, ZERO);
    SET_INPUTS (stage->alpha, PREVIOUS, brres_bits (bits, 10, 3), CONSTANT_A, ZERO_A);
    stage->colour.constant = stage->alpha.constant = 5 + brres_bits (bits, 13, 1);
  }
}

/* Layers */

/* From 1 to 8 layers are mixed. The later swatches load them into the maps in reverse. */
static void vary_layers (Swatch *swatch) {
  static const char *const textures[] = { "Hues", "Fade", "Dyed", "Ripples" };
  guint count = 1 + swatch->number % BRRES_MAX_LAYERS;
  for (guint i = 1; i < count; i++) {
    swatch_add_layer (swatch, textures[i % G_N_ELEMENTS (textures)]);
    BrresTevStage *stage = swatch_add_stage (swatch, i);
    SET_INPUTS (stage->colour, PREVIOUS, TEXEL, CONSTANT, ZERO);
    stage->colour.constant = CONSTANT_HALF;
  }
  for (guint i = 0; swatch->number >= BRRES_MAX_LAYERS && i < count; i++) {
    guint map = BRRES_MAX_LAYERS - 1 - i;
    swatch->material.layers[i].map = swatch->material.layers[i].palette_slot = map;
    swatch->shader.tev.stages[i].map = map;
    swatch->shader.coordinate_maps[i] = (guint8) map;
  }
}

static void vary_wrapping (Swatch *swatch) {
  BrresLayerData *layer = &swatch->material.layers[0];
  if (swatch->number >= 6)
    set_texture (swatch, "Odd");
  layer->wrap[0] = swatch->number % 3;
  layer->wrap[1] = (swatch->number + swatch->number / 3) % 3;
  layer->minifying = layer->magnifying = swatch->number % 2;
}

static void vary_mipmaps (Swatch *swatch) {
  static const float biases[] = { 0, -1, 0.75F };
  BrresLayerData *layer = &swatch->material.layers[0];
  float scale = 2 + (float) (swatch->number % 5);
  set_texture (swatch, "Levels");
  layer->minifying = swatch->number < 6 ? swatch->number : 2 + swatch->number % 4;
  layer->lod_bias = biases[swatch->number % 3];
  layer->edge_lod = swatch->number % 2;
  brres_uv_mapping_set_transform (&swatch->material.mappings[0],
                                  (BrresUvTransform){ 1.5F * scale, 0.5F, .degrees = 30 });
}

/* The three conventions, and then the same with each flag overruling its stored value. */
static void vary_transforms (Swatch *swatch) {
  static const guint flags[] = { 0, BRRES_UV_NO_SCALE, BRRES_UV_NO_ROTATION,
                                 BRRES_UV_NO_TRANSLATION };
  BrresUvMapping *mapping = &swatch->material.mappings[0];
  swatch->material.uv_convention = swatch->number / SHEET_COLUMNS;
  mapping->transform = (BrresUvTransform){ 1.3F, 0.6F, 25, 0.2F, -0.35F };
  mapping->flags = BRRES_UV_IS_USED | flags[swatch->number % SHEET_COLUMNS];
}

static void set_mode (Swatch *swatch, BrresMappingMode mode) {
  BrresCoordinate *coordinate = &swatch->material.state.coordinates[0];
  swatch->material.mappings[0].mode = mode;
  if (mode == BRRES_MAP_BY_UVS)
    return;
  coordinate->source = mode == BRRES_MAP_PROJECTION ? BRRES_SOURCE_POSITION : BRRES_SOURCE_NORMAL;
  coordinate->is_projected = coordinate->takes_three_inputs = TRUE;
  coordinate->normalises = mode != BRRES_MAP_PROJECTION;
}

/* The second row is jointed and transformed, and the third has an effect matrix. */
static void vary_mapping_modes (Swatch *swatch) {
  static const BrresMappingMode modes[N_SWATCHES] = {
    BRRES_MAP_ENVIRONMENT, BRRES_MAP_PROJECTION, BRRES_MAP_LIGHT,  BRRES_MAP_SPECULAR,
    BRRES_MAP_ENVIRONMENT, BRRES_MAP_PROJECTION, BRRES_MAP_BY_UVS, BRRES_MAP_SPECULAR,
    BRRES_MAP_ENVIRONMENT, BRRES_MAP_PROJECTION, BRRES_MAP_BY_UVS, BRRES_MAP_BY_UVS,
  };
  static const float effect[] = { 1.5F, 0.4F, 0, 0.1F, -0.3F, 2, 0.2F, 0, 0.2F, 0, 1, 0.1F };
  BrresUvMapping *mapping = &swatch->material.mappings[0];
  guint row = swatch->number / SHEET_COLUMNS;
  set_mode (swatch, modes[swatch->number]);
  swatch->is_jointed = row == 1;
  if (row == 1 || swatch->number == N_SWATCHES - 1)
    brres_uv_mapping_set_transform (mapping, (BrresUvTransform){ 3, 2, 40, 0.3F, 0.1F });
  if (row == 2) {
    mapping->effect_flags = 0;
    memcpy (mapping->effect_matrix, effect, sizeof effect);
  }
}

static void vary_coordinate_sources (Swatch *swatch) {
  static const BrresCoordinate coordinates[N_SWATCHES] = {
    { .source = BRRES_SOURCE_POSITION },
    { .source = BRRES_SOURCE_NORMAL },
    { .source = BRRES_SOURCE_TANGENT },
    { .source = BRRES_SOURCE_BINORMAL },
    { BRRES_SOURCE_NORMAL, .is_projected = TRUE, .takes_three_inputs = TRUE },
    { BRRES_SOURCE_POSITION, .is_projected = TRUE, .normalises = TRUE },
    { BRRES_SOURCE_UV + 3, .is_projected = TRUE },
    { BRRES_SOURCE_UV + 7, .normalises = TRUE },
    { BRRES_SOURCE_COLOURS, .kind = 2 },
    { BRRES_SOURCE_COLOURS, .kind = 3 },
    { BRRES_SOURCE_UV, .kind = 1 },
    { BRRES_SOURCE_UV + 2, .post_matrix = 61 }, /* the identity */
  };
  swatch_add_layer (swatch, "Hues");
  BrresCoordinate *coordinate = &swatch->material.state.coordinates[1];
  *coordinate = coordinates[swatch->number];
  swatch->material.n_channels = 2;
  first_stage (swatch)->map = first_stage (swatch)->coordinate = 1;
}

/* Indirect textures */

static BrresIndirection *add_indirection (Swatch *swatch) {
  swatch_add_layer (swatch, "Ripples");
  swatch->material.n_indirect_stages = 2;
  for (guint i = 0; i < swatch->material.n_indirect_stages; i++)
    swatch->shader.tev.indirect_sources[i].map = swatch->shader.tev.indirect_sources[i].coordinate =
        1 - i;
  for (int i = 0; i < BRRES_N_INDIRECT_MATRICES; i++)
    swatch->material.state.indirect_matrices[i] = (BrresIndirectMatrix){
      TRUE, { { 500, -200 * i, 100 }, { 150 * i, -600, 300 } }, (guint) (11 + i)
    };
  return &first_stage (swatch)->indirection;
}

static void vary_indirect_matrices (Swatch *swatch) {
  static const guint8 matrices[N_SWATCHES] = { 1, 2, 3, 1, 3, 3, 3, 3, 7, 11, 1, 2 };
  guint n = swatch->number;
  *add_indirection (swatch) = (BrresIndirection){ .stage = n == 3,
                                                  .format = n / SHEET_COLUMNS == 1 ? n % 4 : 0,
                                                  .bias = 7 - n % 8,
                                                  .matrix = matrices[n] };
  swatch->material.state.indirect_shifts[0][0] = n == 10;
  swatch->material.state.indirect_shifts[0][1] = n == 11 ? 2 : 0;
  if (n > 4) /* these have smaller values to multiply */
    swatch->material.state.indirect_matrices[2].exponent = 15;
}

/* Wrapping in the first row, adding up in the second, and the bump alpha in the third. */
static void vary_indirect_stages (Swatch *swatch) {
  guint column = swatch->number % SHEET_COLUMNS;
  BrresIndirection *indirection = add_indirection (swatch);
  *indirection = (BrresIndirection){ .bias = 7, .matrix = 1 };
  if (swatch->number < SHEET_COLUMNS) {
    set_texture (swatch, "Odd");
    swatch->material.layers[0].wrap[0] = swatch->material.layers[0].wrap[1] = BRRES_WRAP_CLAMP;
    indirection->wrap[0] = 3 + column;
    indirection->wrap[1] = 6 - column;
  } else if (swatch->number < 2 * SHEET_COLUMNS) {
    swatch_add_stage (swatch, 0)->indirection =
        (BrresIndirection){ .stage = column % 2,
                            .matrix = column,
                            .wrap = { 6, column < 2 ? 6 : 0 },
                            .adds_previous = TRUE };
  } else {
    indirection->alpha = 1 + column % 3;
    indirection->format = column;
    swatch->material.layers[1].magnifying = BRRES_FILTER_NEAREST;
    show_channel (swatch, 5 + column % 2);
  }
}

/* Channels */

static void vary_lighting (Swatch *swatch) {
  BrresColourChannel *channel = &swatch->material.channels[0];
  guint n = swatch->number;
  show_channel (swatch, 0);
  channel->colour = 0xF0C080E0;
  channel->ambient = 0x6080C0D0;
  channel->colour_lighting = (BrresLighting){ .takes_vertex_colour = n % 4 == 1,
                                              .is_lit = n > 0,
                                              .takes_vertex_ambient = n % 4 == 2,
                                              .diffuse = (n + 2) % 3,
                                              .attenuates = n >= 4,
                                              .is_spot = n < 9 };
  channel->alpha_lighting = (BrresLighting){ .takes_vertex_colour = n % 3 == 0,
                                             .is_lit = n % 2 == 1,
                                             .takes_vertex_ambient = n == 5 };
  swatch->is_jointed = n == 3 || n == 7;
}

/* Either channel, from vertices that have both colours, one or none. */
static void vary_channels (Swatch *swatch) {
  BrresColourChannel *second = &swatch->material.channels[1];
  guint n = swatch->number;
  swatch->material.n_channels = n == 11 ? 1 : 2;
  swatch->colours = n < 8 ? n % 4 : 3;
  show_channel (swatch, n >= 4);
  second->colour = 0x40E0A0C0;
  second->ambient = 0xC06080FF;
  second->colour_lighting =
      (BrresLighting){ .takes_vertex_colour = n < 9, .is_lit = n == 8 || n == 9 };
  second->alpha_lighting.takes_vertex_colour = n < 10;
}

/* After the stages */

static void vary_alpha_tests (Swatch *swatch) {
  guint n = swatch->number;
  set_texture (swatch, "Fade");
  swatch->material.layers[0].magnifying = BRRES_FILTER_NEAREST;
  swatch->material.state.blending.blends = FALSE;
  swatch->material.state.alpha_test =
      n < 8 ? (BrresAlphaTest){ { n, BRRES_PASS_ALWAYS }, { 146 }, BRRES_JOIN_AND }
            : (BrresAlphaTest){ { BRRES_PASS_GREATER, BRRES_PASS_LESS },
                                { n == 9 ? 200 : 80, n == 9 ? 80 : 200 },
                                n - 8 };
}

static void vary_blending (Swatch *swatch) {
  static const guint8 operations[] = { 1, 6, 12 }; /* and, exclusive or, inverse */
  guint n = swatch->number;
  set_texture (swatch, "Fade");
  swatch->material.state.blending = (BrresBlending){ .subtracts = n == 8,
                                                     .blends = n <= 8,
                                                     .uses_logic = n >= 7,
                                                     .source_factor = n % 8,
                                                     .screen_factor = (3 * n + 2) % 8,
                                                     .logic_operation = operations[n % 3] };
  if (n > 8) /* one step of difference would else change many bits */
    swatch->material.layers[0].magnifying = BRRES_FILTER_NEAREST;
}

/* The last row is drawn before the backdrop, which shows where it has written its depth. */
static void vary_depth (Swatch *swatch) {
  BrresRenderState *state = &swatch->material.state;
  guint n = swatch->number;
  state->depth.comparison = n < 8 ? n : BRRES_PASS_LESS;
  state->depth.writes = n != 8;
  state->depth.is_on = n != 9;
  swatch->precedes_backdrop = n >= 8;
  if (n < 10)
    return;
  set_texture (swatch, "Fade");
  state->alpha_test = (BrresAlphaTest){ { BRRES_PASS_GREATER, BRRES_PASS_ALWAYS }, { 160 }, 0 };
  swatch->material.tests_depth_early = n == 11;
}

static void vary_culling (Swatch *swatch) {
  swatch->material.culling = swatch->number % 4;
  swatch->is_jointed = swatch->number / SHEET_COLUMNS == 1;
  swatch->is_hidden = swatch->number >= 10;
}

const Feature features[N_FEATURES] = {
  { "arithmetic", vary_arithmetic },
  { "comparisons", vary_comparisons },
  { "registers", vary_registers },
  { "constants", vary_constants },
  { "swaps", vary_swaps },
  { "stage-count", vary_stage_count },
  { "layers", vary_layers },
  { "wrapping", vary_wrapping },
  { "mipmaps", vary_mipmaps },
  { "transforms", vary_transforms },
  { "mapping-modes", vary_mapping_modes },
  { "coordinate-sources", vary_coordinate_sources },
  { "indirect-matrices", vary_indirect_matrices },
  { "indirect-stages", vary_indirect_stages },
  { "lighting", vary_lighting },
  { "channels", vary_channels },
  { "alpha-tests", vary_alpha_tests },
  { "blending", vary_blending },
  { "depth", vary_depth },
  { "culling", vary_culling },
};
