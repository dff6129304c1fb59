/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The decoder of Yaz0, LZ10 and LZ11. */

#include "format/compress/header.h"
#include "format/compress/lz.h"

enum {
  /* The most that a group reads, given that literals are always fetched eight at a time. */
  GROUP_REACH = 1 + LZ_GROUP_ITEMS * LZ_MAX_COPY_SIZE + LZ_GROUP_ITEMS,
};

typedef struct {
  gsize stored_size, length, distance;
} Copy;

/* Each byte with its bits in reverse order, as counting zeros from the bottom is much the faster on
 * some processors. */
#define REVERSED_2(n) (n), (n) + 128, (n) + 64, (n) + 192
#define REVERSED_4(n)                                                                              \
  REVERSED_2 (n), REVERSED_2 ((n) + 32), REVERSED_2 ((n) + 16), REVERSED_2 ((n) + 48)
#define REVERSED_6(n)                                                                              \
  REVERSED_4 (n), REVERSED_4 ((n) + 8), REVERSED_4 ((n) + 4), REVERSED_4 ((n) + 12)
static const guint8 reversed[256] = { REVERSED_6 (0), REVERSED_6 (2), REVERSED_6 (1),
                                      REVERSED_6 (3) };

/* `word` is the next four bytes of the stream. */
static inline Copy decode_copy (BrresCodec codec, guint32 word) {
  guint nibble = word >> 28;
  guint distance = (word >> 16) % LZ_WINDOW + 1;

  if (codec == BRRES_CODEC_LZ10)
    return (Copy){ 2, nibble + LZ10_BASE, distance };
  if (codec == BRRES_CODEC_YAZ0)
    return nibble ? (Copy){ 2, nibble + YAZ0_SHORT_BASE, distance }
                  : (Copy){ 3, (word >> 8 & 0xFF) + YAZ0_LONG_BASE, distance };
  if (nibble == 0)
    return (Copy){ 3, (word >> 20) + LZ11_MEDIUM_BASE, (word >> 8) % LZ_WINDOW + 1 };
  if (nibble == 1)
    return (Copy){ 4, (word >> 12 & 0xFFFF) + LZ11_LONG_BASE, word % LZ_WINDOW + 1 };
  return (Copy){ 2, nibble + LZ11_SHORT_BASE, distance };
}

/* Unpacks whole groups from position `*next` until `goal` bytes are done. Each step takes a run of
 * literals and the copy after it, so that no branch depends on a single flag.
 *
 * Unless `near_end`, it stops before a group that might reach the end of the input or the output,
 * and so need not watch for them. Inlining gives each codec its own two loops. */
G_ALWAYS_INLINE static inline gboolean unpack_groups (BrresUnpacker *unpacker, BrresCodec codec,
                                                      gboolean near_end, gsize *next, gsize goal,
                                                      GError **error) {
  const BrresSpan packed = unpacker->packed;
  guint8 *const plain = unpacker->plain;
  const gsize size = unpacker->size;
  gsize at = *next, done = unpacker->done;
  guint8 padded[GROUP_REACH];
  if (!near_end)
    goal = MIN (goal, size - MIN (size, LZ_GROUP_ITEMS * brres_lz_max_length (codec)));

  while (done < goal) {
    const guint8 *group = packed.data + at;
    const gsize left = packed.size - at;
    if (G_UNLIKELY (left < GROUP_REACH)) {
      if (!near_end)
        break;
      memset (padded, 0, sizeof padded);
      group = memcpy (padded, group, left);
    }

    /* A bit for each copy, the first lowest. */
    guint flags = reversed[group[0] ^ brres_lz_flag_inversion (codec)];
    guint item = 0;
    gsize used = 1;

    for (;;) {
      guint n_literals = flags ? (guint) __builtin_ctz (flags) - item : LZ_GROUP_ITEMS - item;
      memcpy (plain + done, group + used, LZ_GROUP_ITEMS);
      if (near_end && used + n_literals > left) {
        unpacker->done = MIN (done + left - MIN (used, left), size);
        return unpacker->done == size || brres_unpacker_fail_cut_short (unpacker, error);
      }
      used += n_literals;
      done += n_literals;
      if (!flags || (near_end && done >= size))
        break;
      flags &= flags - 1;
      item += n_literals + 1;

      Copy copy = decode_copy (codec, brres_u32 ((BrresSpan){ group + used, 4 }, 0));
      gboolean is_cut_short = near_end && used + copy.stored_size > left;
      if (G_UNLIKELY (is_cut_short || copy.distance > done)) {
        unpacker->done = done;
        if (is_cut_short)
          return brres_unpacker_fail_cut_short (unpacker, error);
        return brres_unpacker_fail (unpacker, BRRES_DAMAGE_COPY_BEFORE_START, at + used, error);
      }
      if (near_end)
        copy.length = MIN (copy.length, size - done);
      brres_copy_back (plain + done, copy.distance, copy.length);
      used += copy.stored_size;
      done += copy.length;
    }
    at += used;
  }
  *next = at;
  unpacker->done = MIN (done, size);
  return TRUE;
}

G_ALWAYS_INLINE static inline gboolean unpack_as (BrresUnpacker *unpacker, BrresCodec codec,
                                                  gsize *next, gsize goal, GError **error) {
  return unpack_groups (unpacker, codec, FALSE, next, goal, error) &&
         unpack_groups (unpacker, codec, TRUE, next, goal, error);
}

static gboolean unpack_slice (BrresUnpacker *unpacker, gsize *next, gsize goal, GError **error) {
  switch (brres_codecs[unpacker->codec].dialect) {
  case BRRES_CODEC_YAZ0:
    return unpack_as (unpacker, BRRES_CODEC_YAZ0, next, goal, error);
  case BRRES_CODEC_LZ10:
    return unpack_as (unpacker, BRRES_CODEC_LZ10, next, goal, error);
  default:
    return unpack_as (unpacker, BRRES_CODEC_LZ11, next, goal, error);
  }
}

gboolean brres_lz_unpack (BrresUnpacker *unpacker, GError **error) {
  gsize next = unpacker->body_at;
  while (unpacker->done < unpacker->size)
    if (!unpack_slice (unpacker, &next, brres_unpacker_next_goal (unpacker), error) ||
        !brres_unpacker_report (unpacker, error))
      return FALSE;
  return TRUE;
}
