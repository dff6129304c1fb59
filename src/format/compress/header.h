/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The header of a compressed stream, which gives its codec and its unpacked size. */

#pragma once

#include "format/compress/compress.h"

typedef struct {
  BrresCodec codec;
  gsize size; /* of the header; more than the stream has if a Yaz0 header is cut short */
  gsize unpacked_size;
} BrresPackedHeader;

BrresPackedHeader brres_packed_header_read (BrresSpan packed);

/* Keeps the spare bytes of `previous` if it has the same codec. */
void brres_packed_header_write (GByteArray *out, BrresCodec codec, gsize unpacked_size,
                                BrresSpan previous);
