/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/compress/compress.h"

#include "base/error.h"
#include "base/system/memory.h"
#include "format/compress/external.h"
#include "format/compress/header.h"
#include "format/compress/lh.h"
#include "format/compress/lz.h"

#include <glib/gi18n.h>

const char *brres_codec_name (BrresCodec codec) {
  g_return_val_if_fail (codec < BRRES_N_CODECS, NULL);
  return brres_codecs[codec].name;
}

gboolean brres_codec_has_magic (BrresCodec codec) {
  return brres_codecs[codec].magic != NULL;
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
    .plain = brres_memory_alloc_to_fill (size + BRRES_UNPACK_SLACK),
    .size = size,
    .is_whole = size == header.unpacked_size,
    .progress = progress,
  };
  BrresMethod method = brres_codecs[header.codec].method;
  if (header.size > packed.size)
    brres_unpacker_fail_cut_short (&unpacker, error);
  else if (method == BRRES_METHOD_LZ)
    brres_lz_unpack (&unpacker, error);
  else if (method == BRRES_METHOD_LH)
    brres_lh_unpack (&unpacker, error);
  else
    brres_external_unpack (&unpacker, error);

  if (unpacker.done < size)
    unpacker.plain = g_realloc (unpacker.plain, unpacker.done);
  return g_bytes_new_take (unpacker.plain, unpacker.done);
}

gsize brres_unpack_prefix (BrresSpan packed, guint8 *prefix, gsize size) {
  BrresPackedHeader header = brres_packed_header_read (packed);
  if (header.codec == BRRES_CODEC_NONE)
    return 0;

  /* bzip2 yields nothing before it has read a whole block, of up to 900 kB. */
  gboolean is_in_header = size <= header.start.size;
  size = MIN (size, header.unpacked_size);
  g_autoptr (GBytes) bytes = is_in_header ? NULL : unpack (packed, header, size, NULL, NULL);
  BrresSpan plain = is_in_header ? (BrresSpan){ header.start.data, size } : brres_span_of (bytes);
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
  if (failure && !g_error_matches (failure, BRRES_ERROR, BRRES_ERROR_DAMAGED))
    g_clear_pointer (&plain, g_bytes_unref);
  if (failure)
    g_propagate_error (error, failure);
  return plain;
}

static gboolean append_packed (GByteArray *out, BrresCodec codec, BrresSpan plain,
                               BrresProgress *progress, GError **error) {
  const BrresCodecInfo *info = &brres_codecs[codec];
  if (info->method == BRRES_METHOD_LZ)
    return brres_lz_pack (out, info->dialect, plain, progress, error);
  if (info->method == BRRES_METHOD_LH)
    return brres_lh_pack (out, plain, progress, error);
  return brres_external_pack (out, codec, plain, progress, error);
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
  brres_packed_header_write (out, codec, plain, previous);
  if (!append_packed (out, codec, plain, progress, error))
    return NULL;
  brres_packed_header_finish (out, codec);
  return g_byte_array_free_to_bytes (g_steal_pointer (&out));
}
