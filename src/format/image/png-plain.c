/* SPDX-License-Identifier: GPL-3.0-or-later */

/* libspng spends most of its time in zlib, a row at a time. libdeflate unpacks all rows at once,
 * and leaves only their filters to undo. */

#include "format/image/png-plain.h"

#include <libdeflate.h>
#include <spng.h>

enum {
  FIRST_CHUNK_AT = 8,
  DEPTH_AT = 24,
  COLOUR_TYPE_AT = 25,
  INTERLACING_AT = 28,
  CHUNK_OVERHEAD = 12, /* its size, its type and its checksum */
};

/* Chunks that say nothing of the pixels, as we ignore gamma. Any other leaves the file to libspng.
 */
static gboolean is_remark (BrresSpan bytes, gint64 type_at) {
  static const char *const types[] = { "IHDR", "bKGD", "cHRM", "eXIf", "gAMA",
                                       "oFFs", "pHYs", "sRGB", "tEXt", "tIME" };
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    if (brres_span_has_magic (bytes, type_at, types[i]))
      return TRUE;
  return FALSE;
}

static gboolean gather_stream (BrresSpan bytes, GByteArray *stream) {
  for (gsize at = FIRST_CHUNK_AT; bytes.size - at >= CHUNK_OVERHEAD;) {
    gsize size = brres_u32 (bytes, (gint64) at);
    gint64 type_at = (gint64) at + 4;
    if (size > bytes.size - at - CHUNK_OVERHEAD ||
        libdeflate_crc32 (0, bytes.data + type_at, 4 + size) !=
            brres_u32 (bytes, type_at + 4 + (gint64) size))
      return FALSE;
    if (brres_span_has_magic (bytes, type_at, "IDAT"))
      brres_append (stream, (BrresSpan){ bytes.data + type_at + 4, size });
    else if (!is_remark (bytes, type_at))
      return brres_span_has_magic (bytes, type_at, "IEND") && stream->len > 0;
    at += CHUNK_OVERHEAD + size;
  }
  return FALSE;
}

/* The four bytes of a pixel, each with room to reckon in. Their order does not matter. */
typedef gint16 Lanes __attribute__ ((vector_size (8)));

static Lanes load (gconstpointer from) {
  guint32 word;
  memcpy (&word, from, sizeof word);
  return (Lanes) ((word | (guint64) word << 24) & 0x00FF00FF00FF00FFU);
}

static void store (BrresRgba *to, Lanes lanes) {
  guint32 word = (guint32) ((guint64) lanes | (guint64) lanes >> 24);
  memcpy (to, &word, sizeof word);
}

static Lanes choose (Lanes mask, Lanes if_set, Lanes if_clear) {
  return (mask & if_set) | (~mask & if_clear);
}

/* Whichever of the three is nearest to left + above - corner, found by comparisons alone. */
static Lanes predict_as_paeth (Lanes left, Lanes above, Lanes corner) {
  Lanes threshold = 3 * corner - above - left;
  Lanes low = choose (left < above, left, above);
  Lanes high = left ^ above ^ low;
  return choose (threshold > low, choose (high > threshold, corner, low), high);
}

/* Every pixel is worked on as four bytes. Those beyond its channels come out as rubbish. */
static void unfilter_row (const guint8 *stored, gsize pixel_size, const BrresRgba *row_above,
                          BrresRgba *row, guint width) {
  guint8 filter = *stored++;
  Lanes left = { 0 };
  Lanes corner = { 0 };
  for (guint x = 0; x < width; x++, stored += pixel_size) {
    Lanes above = load (row_above + x);
    Lanes guess = { 0 };
    if (filter == SPNG_FILTER_PAETH)
      guess = predict_as_paeth (left, above, corner);
    else if (filter == SPNG_FILTER_UP)
      guess = above;
    else if (filter == SPNG_FILTER_SUB)
      guess = left;
    else if (filter == SPNG_FILTER_AVERAGE)
      guess = (left + above) >> 1;
    left = (load (stored) + guess) & 0xFF;
    corner = above;
    store (row + x, left);
  }
}

static void complete_channels (BrresImage *image, gboolean has_colour, gboolean has_alpha) {
  BrresRgba *end = image->pixels + brres_image_area (image);
  for (BrresRgba *pixel = image->pixels; !has_colour && pixel < end; pixel++)
    *pixel = (BrresRgba){ pixel->r, pixel->r, pixel->r, pixel->g };
  for (BrresRgba *pixel = image->pixels; !has_alpha && pixel < end; pixel++)
    pixel->a = 0xFF;
}

gboolean brres_png_read_plain (BrresSpan bytes, BrresImage *image) {
  guint type = brres_u8 (bytes, COLOUR_TYPE_AT);
  g_autoptr (GByteArray) stream = g_byte_array_new ();
  if (brres_u8 (bytes, DEPTH_AT) != 8 || type == SPNG_COLOR_TYPE_INDEXED ||
      brres_u8 (bytes, INTERLACING_AT) != 0 || !gather_stream (bytes, stream))
    return FALSE;
  gboolean has_colour = (type & SPNG_COLOR_TYPE_TRUECOLOR) != 0;
  gboolean has_alpha = (type & SPNG_COLOR_TYPE_GRAYSCALE_ALPHA) != 0;
  gsize pixel_size = (has_colour ? 3 : 1) + (has_alpha ? 1 : 0);
  gsize stride = 1 + image->width * pixel_size;
  gsize size = stride * image->height;
  g_autofree guint8 *rows = g_malloc (size + sizeof (BrresRgba));
  memset (rows + size, 0, sizeof (BrresRgba));
  struct libdeflate_decompressor *unpacker = libdeflate_alloc_decompressor ();
  gboolean is_sound =
      unpacker && libdeflate_zlib_decompress (unpacker, stream->data, stream->len, rows, size,
                                              NULL) == LIBDEFLATE_SUCCESS;
  libdeflate_free_decompressor (unpacker);
  g_autofree BrresRgba *zeros = g_new0 (BrresRgba, image->width);
  for (gsize y = 0; y < image->height; y++) {
    if (!is_sound || rows[y * stride] > SPNG_FILTER_PAETH)
      return FALSE;
    BrresRgba *row = image->pixels + y * image->width;
    unfilter_row (rows + y * stride, pixel_size, y ? row - image->width : zeros, row, image->width);
  }
  complete_channels (image, has_colour, has_alpha);
  return TRUE;
}
