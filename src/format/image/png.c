/* SPDX-License-Identifier: GPL-3.0-or-later */

/* libspng reads, except for the plainest files. Writing needs only three chunks, and libdeflate
 * packs them several times as fast as the zlib behind the PNG libraries. */

#include "format/image/png.h"

#include "base/error.h"
#include "format/image/png-plain.h"

#include <glib/gi18n.h>
#include <libdeflate.h>
#include <spng.h>

enum {
  SIGNATURE_SIZE = 8,
  HEADER_SIZE = 13,
  CHUNK_TYPE_AND_SUM_SIZE = 8,
  MAX_METADATA = 32 << 20, /* libspng unpacks every comment and profile, wanted or not */
  COMPRESSION_LEVEL = 3,
  QUICK_COMPRESSION_LEVEL = 1,
  SAMPLE_STRIDE = 8, /* of every so many rows, one is looked at to choose a filter */
};

static const guint8 signature[SIGNATURE_SIZE] = { 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n' };

G_DEFINE_AUTOPTR_CLEANUP_FUNC (spng_ctx, spng_ctx_free)

gboolean brres_require_image_size (guint width, guint height, GError **error) {
  if (MAX (width, height) <= BRRES_MAX_IMAGE_SIDE)
    return TRUE;
  return brres_fail (
      error, BRRES_ERROR_LIMIT,
      _ ("The image is %u × %u; a texture is limited to %u pixels a side, and an image "
         "to be scaled down to %u"),
      width, height, BRRES_MAX_TEXTURE_SIDE, BRRES_MAX_IMAGE_SIDE);
}

gboolean brres_png_has_signature (BrresSpan bytes) {
  return bytes.size >= SIGNATURE_SIZE && memcmp (bytes.data, signature, SIGNATURE_SIZE) == 0;
}

static BrresImage *fail_to_read (int code, GError **error) {
  if (code == SPNG_IO_EOF)
    brres_fail (error, BRRES_ERROR_DAMAGED, _ ("The PNG image is cut short"));
  else if (code == SPNG_ECHUNK_LIMITS)
    brres_fail (error, BRRES_ERROR_LIMIT,
                _ ("The comments and profiles of the PNG image are past the limit of %d MiB"),
                MAX_METADATA >> 20);
  else
    brres_fail (error, BRRES_ERROR_DAMAGED, _ ("The PNG image is damaged: %s"),
                spng_strerror (code));
  return NULL;
}

/* libspng overlooks a file that ends early, once it has had all the pixels. */
static gboolean has_end_chunk (BrresSpan bytes) {
  gint64 at = (gint64) bytes.size - CHUNK_TYPE_AND_SUM_SIZE;
  while (at > 0 && !brres_span_has_magic (bytes, at, "IEND"))
    at--;
  return at > 0;
}

gboolean brres_png_measure (BrresSpan bytes, guint *width, guint *height) {
  g_autoptr (spng_ctx) png = spng_ctx_new (0);
  struct spng_ihdr header = { 0 };
  spng_set_png_buffer (png, bytes.data, bytes.size);
  int code = spng_get_ihdr (png, &header);
  *width = header.width;
  *height = header.height;
  return code == 0 && MAX (*width, *height) <= BRRES_MAX_IMAGE_SIDE;
}

BrresImage *brres_png_read (BrresSpan bytes, GError **error) {
  if (!brres_png_has_signature (bytes)) {
    brres_fail (error, BRRES_ERROR_FOREIGN, _ ("It is not a PNG image"));
    return NULL;
  }
  g_autoptr (spng_ctx) png = spng_ctx_new (0);
  struct spng_ihdr header;
  spng_set_chunk_limits (png, MAX_METADATA, MAX_METADATA);
  spng_set_png_buffer (png, bytes.data, bytes.size);
  int code = has_end_chunk (bytes) ? spng_get_ihdr (png, &header) : SPNG_IO_EOF;
  if (code)
    return fail_to_read (code, error);
  if (!brres_require_image_size (header.width, header.height, error))
    return NULL;
  g_autoptr (BrresImage) image = brres_image_new (header.width, header.height);
  if (brres_png_read_plain (bytes, image))
    return g_steal_pointer (&image);
  code = spng_decode_image (png, image->pixels, brres_image_area (image) * sizeof (BrresRgba),
                            SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
  return code ? fail_to_read (code, error) : g_steal_pointer (&image);
}

static void append_chunk (GByteArray *out, const char *type, const guint8 *data, gsize size) {
  gsize at = out->len;
  brres_pad_to (out, at + 8);
  brres_put_u32 (out->data + at, (gint64) size);
  memcpy (out->data + at + 4, type, 4);
  brres_append (out, (BrresSpan){ data, size });
  brres_pad_to (out, out->len + 4);
  brres_put_u32 (out->data + out->len - 4, libdeflate_crc32 (0, out->data + at + 4, size + 4));
}

/* Rows as PNG stores them: a filter byte, and only the channels that the image needs. */
typedef struct {
  guint8 *bytes;
  gsize stride, n_rows, pixel_size;
} Rows;

static Rows pack_rows (const BrresImage *image, gboolean has_colour, gboolean has_alpha) {
  gsize pixel_size = (has_colour ? 3 : 1) + (has_alpha ? 1 : 0);
  Rows rows = { NULL, 1 + image->width * pixel_size, image->height, pixel_size };
  guint8 *out = rows.bytes = g_malloc (rows.stride * rows.n_rows + sizeof (BrresRgba));
  const BrresRgba *pixel = image->pixels;
  for (guint y = 0; y < image->height; y++) {
    *out++ = SPNG_FILTER_NONE;
    for (guint x = 0; x < image->width; x++, out += pixel_size) {
      BrresRgba stored = *pixel++;
      stored.g = has_colour ? stored.g : stored.a;
      memcpy (out, &stored, sizeof stored); /* the next pixel overwrites what is too much */
    }
  }
  return rows;
}

/* Stores each byte as its difference from the one above. */
static void filter_rows (const Rows *rows) {
  for (gsize y = rows->n_rows - 1; y > 0; y--) {
    guint8 *row = rows->bytes + y * rows->stride;
    const guint8 *above = row - rows->stride;
    row[0] = SPNG_FILTER_UP;
    for (gsize i = 1; i < rows->stride; i++)
      row[i] = (guint8) (row[i] - above[i]);
  }
}

/* Textures of few colours repeat them exactly, which a filter would only hide from the packer. */
static gboolean is_smooth (const BrresImage *image) {
  gsize n_fresh = 0;
  gsize n_seen = 0;
  for (guint y = 1; y < image->height; y += SAMPLE_STRIDE) {
    const BrresRgba *row = image->pixels + (gsize) y * image->width;
    const BrresRgba *above = row - image->width;
    for (guint x = 2; x + 1 < image->width; x++, n_seen++) {
      const BrresRgba *near[] = { row + x - 1, row + x - 2, above + x - 1, above + x,
                                  above + x + 1 };
      gboolean repeats = FALSE;
      for (guint i = 0; i < G_N_ELEMENTS (near); i++)
        repeats |= memcmp (row + x, near[i], sizeof *row) == 0;
      n_fresh += !repeats;
    }
  }
  return 2 * n_fresh > n_seen;
}

static GBytes *write_at_level (const BrresImage *image, int level) {
  BrresContent content = brres_image_get_content (image);
  gboolean has_alpha = content.alpha != BRRES_ALPHA_NONE;
  Rows rows = pack_rows (image, content.has_colour, has_alpha);
  if (is_smooth (image))
    filter_rows (&rows);
  struct libdeflate_compressor *packer = libdeflate_alloc_compressor (level);
  gsize size = libdeflate_zlib_compress_bound (packer, rows.stride * rows.n_rows);
  g_autofree guint8 *packed = g_malloc (size);
  size = libdeflate_zlib_compress (packer, rows.bytes, rows.stride * rows.n_rows, packed, size);
  libdeflate_free_compressor (packer);
  g_free (rows.bytes);

  guint8 header[HEADER_SIZE] = { [8] = 8 }; /* bits a channel */
  brres_put_u32 (header, image->width);
  brres_put_u32 (header + 4, image->height);
  header[9] = (content.has_colour ? SPNG_COLOR_TYPE_TRUECOLOR : SPNG_COLOR_TYPE_GRAYSCALE) |
              (has_alpha ? SPNG_COLOR_TYPE_GRAYSCALE_ALPHA : 0);
  GByteArray *out = g_byte_array_new ();
  g_byte_array_append (out, signature, SIGNATURE_SIZE);
  append_chunk (out, "IHDR", header, sizeof header);
  append_chunk (out, "IDAT", packed, size);
  append_chunk (out, "IEND", NULL, 0);
  return g_byte_array_free_to_bytes (out);
}

GBytes *brres_png_write (const BrresImage *image) {
  return write_at_level (image, COMPRESSION_LEVEL);
}

GBytes *brres_png_write_quickly (const BrresImage *image) {
  return write_at_level (image, QUICK_COMPRESSION_LEVEL);
}
