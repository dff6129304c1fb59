/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/compress/compress.h"

#include "base/error.h"
#include "format/compress/header.h"
#include "format/compress/lh.h"
#include "format/compress/lz.h"

#include <glib/gi18n.h>

const char *brres_codec_name (BrresCodec codec) {
  static const char *const names[BRRES_N_CODECS] = {
    [BRRES_CODEC_NONE] = "none", [BRRES_CODEC_YAZ0] = "Yaz0", [BRRES_CODEC_LZ10] = "LZ10",
    [BRRES_CODEC_LZ11] = "LZ11", [BRRES_CODEC_LH] = "LH",
  };
  g_return_val_if_fail (codec < BRRES_N_CODECS, NULL);
  return names[codec];
}

BrresCodec brres_codec_sniff (BrresSpan packed, gsize *unpacked_size) {
  BrresPackedHeader header = brres_packed_header_read (packed);
  if (unpacked_size)
    *unpacked_size = header.unpacked_size;
  return header.codec;
}

static gboolean check_limit (BrresCodec codec, gsize unpacked_size, GError **error) {
  return unpacked_size <= BRRES_MAX_UNPACKED ||
         brres_fail (error, BRRES_ERROR_LIMIT,
                     _ ("The %s data would unpack to %zu bytes, more than the limit of %zu MiB"),
                     brres_codec_name (codec), unpacked_size, BRRES_MAX_UNPACKED >> 20);
}

/* The first `size` bytes, or those that come before an error. */
static GBytes *unpack (BrresSpan packed, BrresPackedHeader header, gsize size,
                       BrresProgress *progress, GError **error) {
  BrresUnpacker unpacker = {
    .codec = header.codec,
    .packed = packed,
    .body_at = header.size,
    .plain = g_malloc (size + BRRES_UNPACK_SLACK),
    .size = size,
    .progress = progress,
  };
  if (header.size > packed.size)
    brres_unpacker_fail_cut_short (&unpacker, error);
  else if (header.codec == BRRES_CODEC_LH)
    brres_lh_unpack (&unpacker, error);
  else
    brres_lz_unpack (&unpacker, error);

  if (unpacker.done < size)
    unpacker.plain = g_realloc (unpacker.plain, unpacker.done);
  return g_bytes_new_take (unpacker.plain, unpacker.done);
}

gsize brres_unpack_prefix (BrresSpan packed, guint8 *prefix, gsize size) {
  BrresPackedHeader header = brres_packed_header_read (packed);
  if (header.codec == BRRES_CODEC_NONE)
    return 0;

  g_autoptr (GBytes) bytes = unpack (packed, header, MIN (size, header.unpacked_size), NULL, NULL);
  BrresSpan plain = brres_span_of (bytes);
  if (plain.size > 0)
    memcpy (prefix, plain.data, plain.size);
  return plain.size;
}

GBytes *brres_unpack (BrresSpan packed, BrresProgress *progress, GError **error) {
  BrresPackedHeader header = brres_packed_header_read (packed);
  g_return_val_if_fail (header.codec != BRRES_CODEC_NONE, NULL);
  if (!check_limit (header.codec, header.unpacked_size, error) ||
      !brres_progress_update (progress, 0, header.unpacked_size, error))
    return NULL;

  GError *failure = NULL;
  GBytes *plain = unpack (packed, header, header.unpacked_size, progress, &failure);
  if (g_error_matches (failure, BRRES_ERROR, BRRES_ERROR_CANCELLED))
    g_clear_pointer (&plain, g_bytes_unref);
  if (failure)
    g_propagate_error (error, failure);
  return plain;
}

GBytes *brres_pack (BrresCodec codec, BrresSpan plain, BrresSpan previous, BrresProgress *progress,
                    GError **error) {
  g_return_val_if_fail (codec < BRRES_N_CODECS, NULL);
  if (codec == BRRES_CODEC_NONE)
    return g_bytes_new (plain.data, plain.size);
  if (!check_limit (codec, plain.size, error) ||
      !brres_progress_update (progress, 0, plain.size, error))
    return NULL;

  g_autoptr (GByteArray) out = g_byte_array_sized_new ((guint) plain.size);
  brres_packed_header_write (out, codec, plain.size, previous);
  gboolean packed = codec == BRRES_CODEC_LH ? brres_lh_pack (out, plain, progress, error)
                                            : brres_lz_pack (out, codec, plain, progress, error);
  return packed ? g_byte_array_free_to_bytes (g_steal_pointer (&out)) : NULL;
}
