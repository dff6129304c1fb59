/* SPDX-License-Identifier: GPL-3.0-or-later */

/* bzip2 and LZMA, which libbz2 and liblzma do. Each is loaded when a stream first needs it. */

#pragma once

#include "format/compress/unpacker.h"

gboolean brres_external_unpack (BrresUnpacker *unpacker, GError **error);

/* Appends what follows the header. */
gboolean brres_external_pack (GByteArray *out, BrresCodec codec, BrresSpan plain,
                              BrresProgress *progress, GError **error);
