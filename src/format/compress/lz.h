/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Yaz0, LZ10 and LZ11: groups of a flag byte and eight items. They differ in the sense of the
 * flags and in how a copy stores its length. */

#pragma once

#include "format/compress/compress.h"
#include "format/compress/unpacker.h"

enum {
  LZ_GROUP_ITEMS = 8,
  LZ_MAX_COPY_SIZE = 4,
  LZ_WINDOW = 1 << 12,

  /* The length that a stored 0 means, in each form of copy. */
  YAZ0_SHORT_BASE = 2,
  YAZ0_LONG_BASE = 0x12,
  LZ10_BASE = 3,
  LZ11_SHORT_BASE = 1,
  LZ11_MEDIUM_BASE = 0x11,
  LZ11_LONG_BASE = 0x111,
};

static inline gsize brres_lz_max_length (BrresCodec codec) {
  if (codec == BRRES_CODEC_YAZ0)
    return YAZ0_LONG_BASE + 0xFF;
  if (codec == BRRES_CODEC_LZ10)
    return LZ10_BASE + 0xF;
  return LZ11_LONG_BASE + 0xFFFF;
}

/* What to XOR a stored flag byte with so that 1 means a copy. */
static inline guint8 brres_lz_flag_inversion (BrresCodec codec) {
  return codec == BRRES_CODEC_YAZ0 ? 0xFF : 0;
}

gboolean brres_lz_unpack (BrresUnpacker *unpacker, GError **error);

/* Appends what follows the header. */
gboolean brres_lz_pack (GByteArray *out, BrresCodec codec, BrresSpan plain, BrresProgress *progress,
                        GError **error);
