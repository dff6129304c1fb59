/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/compress/header.h"

#define YAZ0_MAGIC "Yaz0"

enum {
  YAZ0_SIZE_AT = 4,
  YAZ0_SPARE_AT = 8,
  YAZ0_HEADER_SIZE = 16,

  /* The others open with a little-endian word: a tag byte below a 24-bit size. If that size is 0,
   * a second word holds the real one. */
  WORD = 4,
  MAX_SHORT_SIZE = 0xFFFFFF,
};

static const guint8 tags[BRRES_N_CODECS] = {
  [BRRES_CODEC_LZ10] = 0x10,
  [BRRES_CODEC_LZ11] = 0x11,
  [BRRES_CODEC_LH] = 0x40,
};

static guint32 read_word (BrresSpan span, gint64 at) {
  return GUINT32_SWAP_LE_BE (brres_u32 (span, at));
}

static void append_word (GByteArray *out, gsize value) {
  guint32 stored = GUINT32_TO_LE ((guint32) value);
  g_byte_array_append (out, (const guint8 *) &stored, WORD);
}

static BrresCodec codec_tagged (guint8 tag) {
  for (BrresCodec codec = BRRES_CODEC_LZ10; codec < BRRES_N_CODECS; codec++)
    if (tags[codec] == tag)
      return codec;
  return BRRES_CODEC_NONE;
}

BrresPackedHeader brres_packed_header_read (BrresSpan packed) {
  if (brres_span_has_magic (packed, 0, YAZ0_MAGIC))
    return (BrresPackedHeader){ BRRES_CODEC_YAZ0, YAZ0_HEADER_SIZE,
                                brres_u32 (packed, YAZ0_SIZE_AT) };

  BrresPackedHeader header = { codec_tagged (brres_u8 (packed, 0)), WORD,
                               read_word (packed, 0) >> 8 };
  if (header.unpacked_size == 0) {
    header.size += WORD;
    header.unpacked_size = read_word (packed, WORD);
  }
  if (header.codec == BRRES_CODEC_NONE || header.size > packed.size)
    return (BrresPackedHeader){ .codec = BRRES_CODEC_NONE };
  return header;
}

void brres_packed_header_write (GByteArray *out, BrresCodec codec, gsize unpacked_size,
                                BrresSpan previous) {
  if (codec == BRRES_CODEC_YAZ0) {
    guint8 header[YAZ0_HEADER_SIZE] = YAZ0_MAGIC;
    brres_put_u32 (header + YAZ0_SIZE_AT, (gint64) unpacked_size);
    if (previous.size >= sizeof header && brres_span_has_magic (previous, 0, YAZ0_MAGIC))
      memcpy (header + YAZ0_SPARE_AT, previous.data + YAZ0_SPARE_AT, sizeof header - YAZ0_SPARE_AT);
    g_byte_array_append (out, header, sizeof header);
  } else if (unpacked_size > 0 && unpacked_size <= MAX_SHORT_SIZE) {
    append_word (out, unpacked_size << 8 | tags[codec]);
  } else {
    append_word (out, tags[codec]);
    append_word (out, unpacked_size);
  }
}
