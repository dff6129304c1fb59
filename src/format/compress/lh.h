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

/* Streams of bits, taken from the top of each byte. */

/* Reads zeros past the end: ask brres_bits_overran() before trusting a result. */
typedef struct {
  BrresSpan span;
  guint64 at; /* in bits */
} BrresBitReader;

typedef struct {
  GByteArray *out;
  guint64 pending; /* the low `n_pending` bits, always fewer than 32 */
  guint n_pending;
} BrresBitWriter;

/* `count` is at most 32 in all of these. */
static inline guint32 brres_bits_peek (const BrresBitReader *reader, guint count) {
  gint64 byte = (gint64) (reader->at / 8);
  guint64 word = 0;
  if (G_LIKELY (brres_span_holds (reader->span, byte, sizeof word))) {
    memcpy (&word, reader->span.data + byte, sizeof word);
    word = GUINT64_FROM_BE (word);
  } else {
    for (guint i = 0; i < sizeof word; i++)
      word = word << 8 | brres_u8 (reader->span, byte + i);
  }
  return (guint32) (word << reader->at % 8 >> 32 >> (32 - count));
}

static inline guint32 brres_bits_take (BrresBitReader *reader, guint count) {
  guint32 value = brres_bits_peek (reader, count);
  reader->at += count;
  return value;
}

static inline gboolean brres_bits_overran (const BrresBitReader *reader) {
  return reader->at > 8 * (guint64) reader->span.size;
}

static inline void brres_bits_put (BrresBitWriter *writer, guint32 value, guint count) {
  writer->pending = writer->pending << count | value;
  writer->n_pending += count;
  if (writer->n_pending >= 32) {
    guint8 word[4];
    writer->n_pending -= 32;
    brres_put_u32 (word, (guint32) (writer->pending >> writer->n_pending));
    g_byte_array_append (writer->out, word, sizeof word);
  }
}

/* Writes what is pending, with zeros up to a whole 32-bit word. */
static inline void brres_bits_flush (BrresBitWriter *writer) {
  brres_bits_put (writer, 0, (32 - writer->n_pending) % 32);
}

gboolean brres_lh_unpack (BrresUnpacker *unpacker, GError **error);

/* Appends what follows the header. */
gboolean brres_lh_pack (GByteArray *out, BrresSpan plain, BrresProgress *progress, GError **error);
