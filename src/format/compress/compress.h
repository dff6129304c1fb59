/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Packs and unpacks compressed streams. The caller owns the bytes that it gets. */

#pragma once

#include "base/bytes.h"
#include "base/progress.h"

typedef enum {
  BRRES_CODEC_NONE,
  BRRES_CODEC_YAZ0,
  BRRES_CODEC_LZ10,
  BRRES_CODEC_LZ11,
  BRRES_CODEC_LH,

  BRRES_CODEC_YAZ1,    /* Yaz0 under another magic */
  BRRES_CODEC_LZ77,    /* LZ10 behind the prefix "LZ77" */
  BRRES_CODEC_LZ77_11, /* LZ11 behind that prefix */

  /* The wrappers of Wiimms SZS Tools, around bzip2 (BZ) and LZMA (LZ). The Y forms pose as Yaz0. */
  BRRES_CODEC_WBZ,
  BRRES_CODEC_WLZ,
  BRRES_CODEC_YBZ,
  BRRES_CODEC_YLZ,
  BRRES_N_CODECS,
} BrresCodec;

/* Such as "none", "Yaz0" or "LZ11". */
const char *brres_codec_name (BrresCodec codec);
/* Believe a header without a magic only if brres_unpack_prefix() yields something known. */
gboolean brres_codec_has_magic (BrresCodec codec);

/* The codec that the header of `packed` claims, and the size it claims to unpack to. */
BrresCodec brres_codec_sniff (BrresSpan packed, gsize *unpacked_size);

/* Unpacks just the first `size` bytes. Returns how many it got. */
gsize brres_unpack_prefix (BrresSpan packed, guint8 *prefix, gsize size);

/* Unpacks a stream that brres_codec_sniff() accepts. A damaged stream sets `error` to
 * BRRES_ERROR_DAMAGED, with the position and the cause, and still returns what came before the
 * damage. NULL with any other error. */
GBytes *brres_unpack (BrresSpan packed, BrresProgress *progress, GError **error);

/* `previous` is the stream being replaced, or an empty span: if it has the same codec, its spare
 * header bytes are kept. The result depends on nothing else, such as the number of threads. */
GBytes *brres_pack (BrresCodec codec, BrresSpan plain, BrresSpan previous, BrresProgress *progress,
                    GError **error);
