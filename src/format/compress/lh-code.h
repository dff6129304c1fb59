/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Builds a Huffman code that fits in an LH table, and writes the table and its symbols. */

#pragma once

#include "format/compress/lh.h"

typedef struct {
  guint width, n_slots;
  guint16 slots[LH_MAX_SLOTS];
  guint32 bits[LH_MAX_SYMBOLS];  /* by symbol */
  guint8 n_bits[LH_MAX_SYMBOLS]; /* by symbol; 0 if it has no code */
} BrresLhCode;

/* `counts` says how often each of the 2^width symbols occurs. */
void brres_lh_code_build (BrresLhCode *code, guint width, const guint32 *counts);

void brres_lh_code_write_table (const BrresLhCode *code, BrresBitWriter *writer);

static inline void brres_lh_code_write_symbol (const BrresLhCode *code, guint symbol,
                                               BrresBitWriter *writer) {
  brres_bits_put (writer, code->bits[symbol], code->n_bits[symbol]);
}
