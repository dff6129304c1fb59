/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The encoder of Yaz0, LZ10 and LZ11: prices each item, and stores those that the parser chose. */

#include "format/compress/lz.h"
#include "format/compress/parse.h"

/* Distance 1 is left to Yaz0, the only codec whose known streams use it. LZ11 could copy 65,808
 * bytes, but stopping at 16 bits costs only 4 bytes in 15 MiB of one run. */
static BrresCopyLimits limits_of (BrresCodec codec) {
  return (BrresCopyLimits){ codec == BRRES_CODEC_YAZ0 ? 1 : 2, LZ_WINDOW,
                            (guint16) MIN (brres_lz_max_length (codec), G_MAXUINT16) };
}

/* An item as stored: the low `size` bytes of `value`. */
typedef struct {
  guint32 value;
  guint size;
} Code;

typedef struct {
  BrresCodec codec;
  GByteArray *out;
  gsize flags_at;
  guint next_flag; /* 0 when the group is full */
} Writer;

static inline Code encode_copy (BrresCodec codec, BrresLzItem copy) {
  guint32 length = copy.length, back = copy.distance - 1U;

  if (codec == BRRES_CODEC_LZ10)
    return (Code){ (length - LZ10_BASE) << 12 | back, 2 };
  if (codec == BRRES_CODEC_YAZ0)
    return length < YAZ0_LONG_BASE ? (Code){ (length - YAZ0_SHORT_BASE) << 12 | back, 2 }
                                   : (Code){ back << 8 | (length - YAZ0_LONG_BASE), 3 };
  if (length < LZ11_MEDIUM_BASE)
    return (Code){ (length - LZ11_SHORT_BASE) << 12 | back, 2 };
  if (length < LZ11_LONG_BASE)
    return (Code){ (length - LZ11_MEDIUM_BASE) << 12 | back, 3 };
  return (Code){ 1U << 28 | (length - LZ11_LONG_BASE) << 12 | back, 4 };
}

/* An item costs its bytes and its flag. */
static void set_prices (BrresPrices *prices, BrresCodec codec) {
  memset (prices->literal, 8 + 1, sizeof prices->literal);
  for (guint length = BRRES_MIN_COPY; length <= BRRES_MAX_PRICED_LENGTH; length++) {
    Code code = encode_copy (codec, (BrresLzItem){ (guint16) length, LZ_WINDOW });
    prices->length[length] = (guint8) (8 * code.size + 1);
  }
}

static gsize write_items (gpointer data, BrresSpan text, const BrresLzItem *choices) {
  Writer *shared = data, writer = *shared; /* a local copy stays in registers */
  gsize at = writer.out->len;
  /* No item is larger than what it stands for, and the last is stored as a whole word. */
  g_byte_array_set_size (
      writer.out, (guint) (at + text.size + text.size / LZ_GROUP_ITEMS + 1 + LZ_MAX_COPY_SIZE));
  guint8 *out = writer.out->data;
  const gboolean flags_mark_copies = brres_lz_flag_inversion (writer.codec) == 0;

  gsize done = 0;
  while (done < text.size) {
    const BrresLzItem item = choices[done];
    if (writer.next_flag == 0) {
      writer.flags_at = at;
      writer.next_flag = 1 << (LZ_GROUP_ITEMS - 1);
      out[at++] = 0;
    }
    gboolean is_copy = item.length > 1;
    Code code = is_copy ? encode_copy (writer.codec, item) : (Code){ text.data[done], 1 };
    brres_put_u32 (out + at, code.value << 8 * (LZ_MAX_COPY_SIZE - code.size));
    out[writer.flags_at] |= (guint8) (is_copy == flags_mark_copies ? writer.next_flag : 0);
    writer.next_flag >>= 1;
    at += code.size;
    done += item.length;
  }
  g_byte_array_set_size (writer.out, (guint) at);
  *shared = writer;
  return done;
}

gboolean brres_lz_pack (GByteArray *out, BrresCodec codec, BrresSpan plain, BrresProgress *progress,
                        GError **error) {
  BrresParser parser = {
    .plain = plain,
    .limits = limits_of (codec),
    .progress = progress,
    .n_passes = 1,
  };
  Writer writer = { .codec = codec, .out = out };
  set_prices (&parser.prices, codec);
  return brres_parse (&parser, write_items, &writer, error);
}
