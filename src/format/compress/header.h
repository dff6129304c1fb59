/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The header of a compressed stream, which gives its codec and its unpacked size. */

#pragma once

#include "format/compress/compress.h"

/* How what follows the header is packed. Several codecs differ only in their headers. */
typedef enum {
  BRRES_METHOD_LZ, /* in the manner of the codec's `dialect` */
  BRRES_METHOD_LH,
  BRRES_METHOD_BZIP2,
  BRRES_METHOD_LZMA,
} BrresMethod;

typedef enum {
  BRRES_HEADER_NONE,
  BRRES_HEADER_YAZ,        /* magic, size, 8 spare bytes */
  BRRES_HEADER_TAGGED,     /* any magic, then a tag byte and the size */
  BRRES_HEADER_WIIMMS,     /* magic, the first 8 unpacked bytes, size */
  BRRES_HEADER_WIIMMS_YAZ, /* "Yaz0", size, packed size, the first 4 unpacked bytes */
} BrresHeaderLayout;

typedef struct {
  const char *name;
  const char *magic; /* or NULL */
  BrresHeaderLayout layout;
  BrresMethod method;
  BrresCodec dialect; /* Yaz0, LZ10 or LZ11 */
  guint8 tag;
} BrresCodecInfo;

extern const BrresCodecInfo brres_codecs[BRRES_N_CODECS];

typedef struct {
  BrresCodec codec;
  gsize size; /* of the header; more than the stream has if it is cut short after its magic */
  gsize unpacked_size;
  BrresSpan start; /* the header's copy of the first unpacked bytes, if it has one */
} BrresPackedHeader;

BrresPackedHeader brres_packed_header_read (BrresSpan packed);

/* Into the empty `out`. Keeps the spare bytes of `previous` if it has the same codec. */
void brres_packed_header_write (GByteArray *out, BrresCodec codec, BrresSpan plain,
                                BrresSpan previous);
/* Fills in what depends on the packed data that now follows it. */
void brres_packed_header_finish (GByteArray *out, BrresCodec codec);
