/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Wiimms' headers are as lib-szs.h of Wiimms SZS Tools declares them. */

#include "format/compress/header.h"

enum {
  WORD = 4,
  LONG_HEADER_SIZE = 16, /* of every layout but the tagged one */

  YAZ_SIZE_AT = 4,
  YAZ_SPARE_AT = 8,
  WIIMMS_START_AT = 4,
  WIIMMS_SIZE_AT = 12,
  WIIMMS_YAZ_PACKED_SIZE_AT = 8,
  WIIMMS_YAZ_START_AT = 12,

  /* A tagged header is a little-endian word: the tag byte below a 24-bit size. If that size is 0, a
   * second word holds the real one. */
  MAX_SHORT_SIZE = 0xFFFFFF,

  LZMA_SIGNATURE = 0x5D0000, /* its usual properties, and a dictionary of whole 64 KiB */
};

const BrresCodecInfo brres_codecs[BRRES_N_CODECS] = {
  [BRRES_CODEC_NONE] = { .name = "none" },
  [BRRES_CODEC_YAZ0] = { "Yaz0", "Yaz0", BRRES_HEADER_YAZ, .dialect = BRRES_CODEC_YAZ0 },
  [BRRES_CODEC_LZ10] = { "LZ10", NULL, BRRES_HEADER_TAGGED, .dialect = BRRES_CODEC_LZ10,
                         .tag = 0x10 },
  [BRRES_CODEC_LZ11] = { "LZ11", NULL, BRRES_HEADER_TAGGED, .dialect = BRRES_CODEC_LZ11,
                         .tag = 0x11 },
  [BRRES_CODEC_LH] = { "LH", NULL, BRRES_HEADER_TAGGED, .method = BRRES_METHOD_LH, .tag = 0x40 },
  [BRRES_CODEC_YAZ1] = { "Yaz1", "Yaz1", BRRES_HEADER_YAZ, .dialect = BRRES_CODEC_YAZ0 },
  [BRRES_CODEC_LZ77] = { "LZ77", "LZ77", BRRES_HEADER_TAGGED, .dialect = BRRES_CODEC_LZ10,
                         .tag = 0x10 },
  [BRRES_CODEC_LZ77_11] = { "LZ77-11", "LZ77", BRRES_HEADER_TAGGED, .dialect = BRRES_CODEC_LZ11,
                            .tag = 0x11 },
  [BRRES_CODEC_WBZ] = { "WBZ", "WBZa", BRRES_HEADER_WIIMMS, .method = BRRES_METHOD_BZIP2 },
  [BRRES_CODEC_WLZ] = { "WLZ", "WLZa", BRRES_HEADER_WIIMMS, .method = BRRES_METHOD_LZMA },
  [BRRES_CODEC_YBZ] = { "YBZ", "Yaz0", BRRES_HEADER_WIIMMS_YAZ, .method = BRRES_METHOD_BZIP2 },
  [BRRES_CODEC_YLZ] = { "YLZ", "Yaz0", BRRES_HEADER_WIIMMS_YAZ, .method = BRRES_METHOD_LZMA },
};

static guint32 read_word (BrresSpan span, gint64 at) {
  return GUINT32_SWAP_LE_BE (brres_u32 (span, at));
}

static void append_word (GByteArray *out, gsize value) {
  guint32 stored = GUINT32_TO_LE ((guint32) value);
  g_byte_array_append (out, (const guint8 *) &stored, WORD);
}

static BrresPackedHeader read_tagged (BrresSpan packed, BrresCodec codec) {
  gint64 at = brres_codecs[codec].magic ? WORD : 0;
  BrresPackedHeader header = { codec, at + WORD, .unpacked_size = read_word (packed, at) >> 8 };
  if (header.unpacked_size == 0) {
    header.size += WORD;
    header.unpacked_size = read_word (packed, at + WORD);
  }
  gboolean is_one = brres_u8 (packed, at) == brres_codecs[codec].tag && header.size <= packed.size;
  return is_one ? header : (BrresPackedHeader){ 0 };
}

/* Neither signature can begin real Yaz0 data, where it would be a copy of nothing. */
static gboolean has_signature (BrresSpan packed, BrresMethod method) {
  guint32 start = brres_u32 (packed, LONG_HEADER_SIZE) >> 8;
  return start == (method == BRRES_METHOD_LZMA ? LZMA_SIGNATURE : 'B' << 16 | 'Z' << 8 | 'h');
}

static BrresPackedHeader read_long (BrresSpan packed, BrresCodec codec, gint64 size_at,
                                    gint64 start_at, gint64 start_size) {
  BrresPackedHeader header = { codec, LONG_HEADER_SIZE,
                               .unpacked_size = brres_u32 (packed, size_at) };
  if (brres_span_holds (packed, start_at, start_size))
    header.start = (BrresSpan){ packed.data + start_at, start_size };
  return header;
}

static BrresPackedHeader read_as (BrresSpan packed, BrresCodec codec) {
  const BrresCodecInfo *info = &brres_codecs[codec];
  if (info->magic && !brres_span_has_magic (packed, 0, info->magic))
    return (BrresPackedHeader){ 0 };
  if (info->layout == BRRES_HEADER_TAGGED)
    return read_tagged (packed, codec);
  if (info->layout == BRRES_HEADER_YAZ)
    return read_long (packed, codec, YAZ_SIZE_AT, 0, 0);
  if (info->layout == BRRES_HEADER_WIIMMS)
    return read_long (packed, codec, WIIMMS_SIZE_AT, WIIMMS_START_AT, 2 * WORD);
  return has_signature (packed, info->method)
             ? read_long (packed, codec, YAZ_SIZE_AT, WIIMMS_YAZ_START_AT, WORD)
             : (BrresPackedHeader){ 0 };
}

/* Backwards, so that Yaz0 comes after the codecs that borrow its magic. */
BrresPackedHeader brres_packed_header_read (BrresSpan packed) {
  BrresPackedHeader header = { 0 };
  for (BrresCodec codec = BRRES_N_CODECS - 1; codec && !header.codec; codec--)
    header = read_as (packed, codec);
  return header;
}

static void write_tagged (GByteArray *out, guint8 tag, gsize unpacked_size) {
  if (unpacked_size > 0 && unpacked_size <= MAX_SHORT_SIZE) {
    append_word (out, unpacked_size << 8 | tag);
  } else {
    append_word (out, tag);
    append_word (out, unpacked_size);
  }
}

static void copy_bytes (guint8 *to, BrresSpan from, gint64 at, gint64 count) {
  for (gint64 i = 0; i < count; i++)
    to[i] = brres_u8 (from, at + i);
}

void brres_packed_header_write (GByteArray *out, BrresCodec codec, BrresSpan plain,
                                BrresSpan previous) {
  const BrresCodecInfo *info = &brres_codecs[codec];
  if (info->magic)
    g_byte_array_append (out, (const guint8 *) info->magic, WORD);
  if (info->layout == BRRES_HEADER_TAGGED) {
    write_tagged (out, info->tag, plain.size);
    return;
  }
  brres_pad_to (out, LONG_HEADER_SIZE);
  brres_put_u32 (out->data + (info->layout == BRRES_HEADER_WIIMMS ? WIIMMS_SIZE_AT : YAZ_SIZE_AT),
                 (gint64) plain.size);
  if (info->layout == BRRES_HEADER_WIIMMS)
    copy_bytes (out->data + WIIMMS_START_AT, plain, 0, 2 * WORD);
  else if (info->layout == BRRES_HEADER_WIIMMS_YAZ)
    copy_bytes (out->data + WIIMMS_YAZ_START_AT, plain, 0, WORD);
  else if (previous.size >= LONG_HEADER_SIZE && brres_packed_header_read (previous).codec == codec)
    copy_bytes (out->data + YAZ_SPARE_AT, previous, YAZ_SPARE_AT, 2 * WORD);
}

void brres_packed_header_finish (GByteArray *out, BrresCodec codec) {
  if (brres_codecs[codec].layout == BRRES_HEADER_WIIMMS_YAZ)
    brres_put_u32 (out->data + WIIMMS_YAZ_PACKED_SIZE_AT, out->len - LONG_HEADER_SIZE);
}
