/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the decoders share: their state, their errors and the copy. */

#pragma once

#include "format/compress/compress.h"

enum {
  BRRES_COPY_STRIDE = 16,

  /* Decoders move whole words, and so may write this far past the size they were asked for. */
  BRRES_UNPACK_SLACK = 2 * BRRES_COPY_STRIDE,

  /* Bytes unpacked between two reports of progress. */
  BRRES_UNPACK_SLICE = 1 << 17,
};

typedef struct {
  BrresCodec codec;
  BrresSpan packed;
  gsize body_at; /* the position after the header */
  guint8 *plain; /* has room for `size` + BRRES_UNPACK_SLACK bytes */
  gsize size;
  gboolean is_whole; /* `size` is all that the header claims */
  gsize done;        /* how much of `plain` is sound, also after an error */
  BrresProgress *progress;
} BrresUnpacker;

typedef enum {
  BRRES_DAMAGE_CUT_SHORT,
  BRRES_DAMAGE_COPY_BEFORE_START,
  BRRES_DAMAGE_CODE_OUTSIDE_TABLE,
  BRRES_DAMAGE_FAILED_CHECK,
  BRRES_DAMAGE_OTHER_SIZE,
} BrresDamage;

/* How much should be done when progress is next reported. */
static inline gsize brres_unpacker_next_goal (const BrresUnpacker *unpacker) {
  return MIN (unpacker->done + BRRES_UNPACK_SLICE, unpacker->size);
}

static inline gboolean brres_unpacker_report (const BrresUnpacker *unpacker, GError **error) {
  return brres_progress_update (unpacker->progress, unpacker->done, unpacker->size, error);
}

/* Sets `error` for damage at position `at` of the stream, and returns FALSE. */
gboolean brres_unpacker_fail (const BrresUnpacker *unpacker, BrresDamage damage, gsize at,
                              GError **error);

static inline gboolean brres_unpacker_fail_cut_short (const BrresUnpacker *unpacker,
                                                      GError **error) {
  return brres_unpacker_fail (unpacker, BRRES_DAMAGE_CUT_SHORT, unpacker->packed.size, error);
}

/* Repeats `length` bytes from `distance` before `to`. It may overwrite BRRES_COPY_STRIDE more. */
static inline void brres_copy_back (guint8 *to, gsize distance, gsize length) {
  const guint8 *from = to - distance;
  const guint8 *end = to + length;

  /* A copy that overlaps itself is periodic, so each move doubles the usable distance. */
  while (G_UNLIKELY (distance < MIN (length, BRRES_COPY_STRIDE))) {
    memmove (to, from, BRRES_COPY_STRIDE);
    to += distance;
    length -= distance;
    distance *= 2;
  }
  do {
    memmove (to, from, BRRES_COPY_STRIDE);
    to += BRRES_COPY_STRIDE;
    from += BRRES_COPY_STRIDE;
  } while (to < end);
}
