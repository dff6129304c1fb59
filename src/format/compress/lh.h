/* SPDX-License-Identifier: GPL-3.0-or-later */

/* LH: literals and copies in two Huffman codes. An item symbol is a literal byte or a copy's
 * length; a distance symbol is the number of bits in distance - 1. */

#pragma once

#include "format/compress/compress.h"
#include "format/compress/unpacker.h"

enum {
  /* The width of a slot in each table. */
  LH_ITEM_BITS = 9,
  LH_DISTANCE_BITS = 5,

  LH_MAX_SYMBOLS = 1 << LH_ITEM_BITS,
  LH_MAX_SLOTS = 2 * LH_MAX_SYMBOLS,
  LH_ROOT_SLOT = 1,

  /* Tables and streams are padded to a multiple of this. */
  LH_UNIT = 4,

  LH_FIRST_COPY_SYMBOL = 0x100,
  LH_MIN_LENGTH = 3,
  LH_MAX_LENGTH = LH_MIN_LENGTH + 0xFF,
};

/* The size of the little-endian number that opens a table: its size in units, less one. */
static inline guint brres_lh_count_size (guint width) {
  return width > 8 ? 2 : 1;
}

/* A node's slot holds two flags, set if child 0 or 1 is a leaf, above the step to its children. */
static inline guint brres_lh_leaf_flag (guint width, guint side) {
  return 1U << (width - 1 - side);
}

static inline guint brres_lh_max_step (guint width) {
  return brres_lh_leaf_flag (width, 1) - 1;
}

gboolean brres_lh_unpack (BrresUnpacker *unpacker, GError **error);

/* Appends what follows the header. */
gboolean brres_lh_pack (GByteArray *out, BrresSpan plain, BrresProgress *progress, GError **error);
