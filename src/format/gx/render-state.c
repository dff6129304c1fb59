/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/gx/render-state.h"

static void map_pixel_engine (BrresBitMapper *mapper, BrresGpu *gpu, BrresRenderState *state) {
  guint32 *word = &gpu->bp[BRRES_BP_ALPHA_TEST];
  for (guint i = 0; i < 2; i++) {
    brres_map_bits (mapper, word, 8 * i, 8, &state->alpha_test.references[i]);
    brres_map_bits (mapper, word, 16 + 3 * i, 3, &state->alpha_test.comparisons[i]);
  }
  brres_map_bits (mapper, word, 22, 2, &state->alpha_test.join);

  word = &gpu->bp[BRRES_BP_DEPTH];
  brres_map_flag (mapper, word, 0, &state->depth.is_on);
  brres_map_bits (mapper, word, 1, 3, &state->depth.comparison);
  brres_map_flag (mapper, word, 4, &state->depth.writes);

  word = &gpu->bp[BRRES_BP_BLENDING];
  brres_map_flag (mapper, word, 0, &state->blending.blends);
  brres_map_flag (mapper, word, 1, &state->blending.uses_logic);
  brres_map_bits (mapper, word, 5, 3, &state->blending.screen_factor);
  brres_map_bits (mapper, word, 8, 3, &state->blending.source_factor);
  brres_map_flag (mapper, word, 11, &state->blending.subtracts);
  brres_map_bits (mapper, word, 12, 4, &state->blending.logic_operation);

  word = &gpu->bp[BRRES_BP_SCREEN_ALPHA];
  brres_map_bits (mapper, word, 0, 8, &state->screen_alpha);
  brres_map_flag (mapper, word, 8, &state->replaces_screen_alpha);
}

static void map_colour (BrresBitMapper *mapper, guint32 halves[2], BrresTevColour *colour) {
  brres_map_signed_bits (mapper, &halves[0], 0, 11, &colour->r);
  brres_map_signed_bits (mapper, &halves[0], 12, 11, &colour->a);
  brres_map_signed_bits (mapper, &halves[1], 0, 11, &colour->b);
  brres_map_signed_bits (mapper, &halves[1], 12, 11, &colour->g);
}

/* Each of its three registers has one column, and two bits of the exponent. */
static void map_indirect_matrix (BrresBitMapper *mapper, BrresGpu *gpu, guint first,
                                 BrresIndirectMatrix *matrix) {
  guint exponent = 0;
  for (guint column = 0; column < 3; column++) {
    guint32 *word = &gpu->bp[first + column];
    guint part = brres_bits (matrix->exponent, 2 * column, 2);
    brres_map_signed_bits (mapper, word, 0, 11, &matrix->cells[0][column]);
    brres_map_signed_bits (mapper, word, 11, 11, &matrix->cells[1][column]);
    brres_map_bits (mapper, word, 22, 2, &part);
    exponent |= part << 2 * column;
  }
  if (mapper->encodes) {
    mapper->overflows |= exponent != matrix->exponent;
  } else {
    matrix->exponent = exponent;
    matrix->is_set = gpu->is_bp_written[first];
  }
}

static void map_coordinate (BrresBitMapper *mapper, BrresGpu *gpu, guint index,
                            BrresCoordinate *coordinate) {
  guint32 *word = &gpu->coordinates[index];
  brres_map_flag (mapper, word, 1, &coordinate->is_projected);
  brres_map_flag (mapper, word, 2, &coordinate->takes_three_inputs);
  brres_map_bits (mapper, word, 4, 3, &coordinate->kind);
  brres_map_bits (mapper, word, 7, 5, &coordinate->source);
  brres_map_bits (mapper, word, 12, 3, &coordinate->emboss_source);
  brres_map_bits (mapper, word, 15, 3, &coordinate->emboss_light);
  brres_map_bits (mapper, &gpu->post_matrices[index], 0, 6, &coordinate->post_matrix);
  brres_map_flag (mapper, &gpu->post_matrices[index], 8, &coordinate->normalises);
}

void brres_render_state_map (BrresBitMapper *mapper, BrresGpu *gpu, BrresRenderState *state) {
  map_pixel_engine (mapper, gpu, state);
  for (guint i = 0; i < BRRES_N_TEV_COLOURS; i++) {
    map_colour (mapper, &gpu->bp[BRRES_BP_COLOURS + 2 * i], &state->registers[i]);
    map_colour (mapper, &gpu->constants[2 * i], &state->constants[i]);
  }
  for (guint stage = 0; stage < BRRES_N_INDIRECT_STAGES; stage++)
    for (guint axis = 0; axis < 2; axis++)
      brres_map_bits (mapper, &gpu->bp[BRRES_BP_INDIRECT_SCALES + stage / 2],
                      stage % 2 * 8 + axis * 4, 4, &state->indirect_shifts[stage][axis]);
  for (guint i = 0; i < BRRES_N_INDIRECT_MATRICES; i++)
    map_indirect_matrix (mapper, gpu, BRRES_BP_INDIRECT_MATRICES + 3 * i,
                         &state->indirect_matrices[i]);
  for (guint i = 0; i < BRRES_GPU_COORDINATES; i++)
    map_coordinate (mapper, gpu, i, &state->coordinates[i]);
}

void brres_render_state_reset (BrresGpu *gpu) {
  BrresRenderState state = {
    .alpha_test.comparisons = { BRRES_PASS_ALWAYS, BRRES_PASS_ALWAYS },
    .depth = { .is_on = TRUE, .writes = TRUE, .comparison = BRRES_PASS_LESS | BRRES_PASS_EQUAL },
  };
  map_pixel_engine (&(BrresBitMapper){ .encodes = TRUE }, gpu, &state);
}

/* Of the 32 alphas from `first` on, a bit for each that is below `limit`. */
static guint32 list_below (guint first, guint limit) {
  if (limit <= first)
    return 0;
  return limit - first >= 32 ? G_MAXUINT32 : (1U << (limit - first)) - 1;
}

static guint32 list_comparing (const BrresAlphaTest *test, guint which, guint first) {
  guint32 less = list_below (first, test->references[which]);
  guint32 greater = ~list_below (first, test->references[which] + 1);
  guint comparison = test->comparisons[which];
  return (comparison & BRRES_PASS_LESS ? less : 0) |
         (comparison & BRRES_PASS_EQUAL ? ~(less | greater) : 0) |
         (comparison & BRRES_PASS_GREATER ? greater : 0);
}

void brres_alpha_test_list_passing (const BrresAlphaTest *test, guint32 passing[8]) {
  for (guint word = 0; word < 8; word++) {
    guint32 a = list_comparing (test, 0, 32 * word);
    guint32 b = list_comparing (test, 1, 32 * word);
    const guint32 joined[] = { [BRRES_JOIN_AND] = a & b,
                               [BRRES_JOIN_OR] = a | b,
                               [BRRES_JOIN_XOR] = a ^ b,
                               [BRRES_JOIN_XNOR] = ~(a ^ b) };
    passing[word] = joined[test->join % G_N_ELEMENTS (joined)];
  }
}

void brres_lighting_map (BrresBitMapper *mapper, guint32 *word, BrresLighting *lighting) {
  brres_map_flag (mapper, word, 0, &lighting->takes_vertex_colour);
  brres_map_flag (mapper, word, 1, &lighting->is_lit);
  brres_map_bits (mapper, word, 2, 4, &lighting->lights[0]);
  brres_map_flag (mapper, word, 6, &lighting->takes_vertex_ambient);
  brres_map_bits (mapper, word, 7, 2, &lighting->diffuse);
  brres_map_flag (mapper, word, 9, &lighting->attenuates);
  brres_map_flag (mapper, word, 10, &lighting->is_spot);
  brres_map_bits (mapper, word, 11, 4, &lighting->lights[1]);
  brres_map_bits (mapper, word, 15, 17, &lighting->unused);
}
