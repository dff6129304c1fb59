/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/gx/tev.h"

/* The inputs end at bit 16, with a on top. */
static void map_combiner (BrresBitMapper *mapper, guint32 *word, guint input_bits,
                          BrresCombiner *combiner) {
  for (guint i = 0; i < G_N_ELEMENTS (combiner->inputs); i++)
    brres_map_bits (mapper, word, 16 - (i + 1) * input_bits, input_bits, &combiner->inputs[i]);
  brres_map_bits (mapper, word, 16, 2, &combiner->bias);
  brres_map_flag (mapper, word, 18, &combiner->subtracts);
  brres_map_flag (mapper, word, 19, &combiner->clamps);
  brres_map_bits (mapper, word, 20, 2, &combiner->scale);
  brres_map_bits (mapper, word, 22, 2, &combiner->destination);
}

static void map_indirection (BrresBitMapper *mapper, guint32 *word, BrresIndirection *indirection) {
  brres_map_bits (mapper, word, 0, 2, &indirection->stage);
  brres_map_bits (mapper, word, 2, 2, &indirection->format);
  brres_map_bits (mapper, word, 4, 3, &indirection->bias);
  brres_map_bits (mapper, word, 7, 2, &indirection->alpha);
  brres_map_bits (mapper, word, 9, 4, &indirection->matrix);
  brres_map_bits (mapper, word, 13, 3, &indirection->wrap[0]);
  brres_map_bits (mapper, word, 16, 3, &indirection->wrap[1]);
  brres_map_flag (mapper, word, 19, &indirection->keeps_detail);
  brres_map_flag (mapper, word, 20, &indirection->adds_previous);
}

/* Two stages share each register of sources and of selectors. */
static void map_stage (BrresBitMapper *mapper, BrresGpu *gpu, guint index, BrresTevStage *stage) {
  guint32 *sources = &gpu->bp[BRRES_BP_STAGE_SOURCES + index / 2];
  guint first = index % 2 * 12;
  brres_map_bits (mapper, sources, first, 3, &stage->map);
  brres_map_bits (mapper, sources, first + 3, 3, &stage->coordinate);
  brres_map_flag (mapper, sources, first + 6, &stage->is_textured);
  brres_map_bits (mapper, sources, first + 7, 3, &stage->channel);

  guint32 *selectors = &gpu->bp[BRRES_BP_SELECTORS + index / 2];
  first = 4 + index % 2 * 10;
  brres_map_bits (mapper, selectors, first, 5, &stage->colour.constant);
  brres_map_bits (mapper, selectors, first + 5, 5, &stage->alpha.constant);

  guint32 *combiners = &gpu->bp[BRRES_BP_COMBINERS + 2 * index];
  map_combiner (mapper, &combiners[0], 4, &stage->colour);
  map_combiner (mapper, &combiners[1], 3, &stage->alpha);
  brres_map_bits (mapper, &combiners[1], 0, 2, &stage->channel_swap);
  brres_map_bits (mapper, &combiners[1], 2, 2, &stage->texture_swap);
  map_indirection (mapper, &gpu->bp[BRRES_BP_STAGE_INDIRECT + index], &stage->indirection);
}

void brres_tev_map (BrresBitMapper *mapper, BrresGpu *gpu, BrresTev *tev) {
  for (guint table = 0; table < BRRES_N_SWAP_TABLES; table++)
    for (guint component = 0; component < 4; component++)
      brres_map_bits (mapper, &gpu->bp[BRRES_BP_SELECTORS + 2 * table + component / 2],
                      component % 2 * 2, 2, &tev->swap_tables[table][component]);
  for (guint i = 0; i < BRRES_N_INDIRECT_STAGES; i++) {
    guint32 *word = &gpu->bp[BRRES_BP_INDIRECT_SOURCES];
    brres_map_bits (mapper, word, 6 * i, 3, &tev->indirect_sources[i].map);
    brres_map_bits (mapper, word, 6 * i + 3, 3, &tev->indirect_sources[i].coordinate);
  }
  for (guint i = 0; i < BRRES_MAX_TEV_STAGES; i++)
    map_stage (mapper, gpu, i, &tev->stages[i]);
}
