/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/gx/texels/encode.h"

#include "base/parallel.h"
#include "format/gx/texels/palette.h"
#include "format/gx/texels/texel.h"

enum {
  BAND_HEIGHT = 32, /* the rows that a thread takes at a time; whole tiles of any format */
  CACHE_BITS = 9,
};

typedef struct {
  const BrresEncoding *encoding;
  const BrresIndexing *indexing;
  const BrresImage *image;
  const guint8 *former; /* the same level of a CMPR texture of this size, or NULL */
  guint8 *out;
} Level;

/* Blocks that were encoded lately, by hash, since drawn art repeats them. It starts as zeros. */
typedef struct {
  BrresRgba texels[BRRES_BLOCK_TEXELS];
  guint8 block[BRRES_BLOCK_SIZE];
  gboolean is_set;
} CachedBlock;

static void encode_block (CachedBlock *cache, const BrresRgba *texels, guint8 *block) {
  guint64 words[BRRES_BLOCK_TEXELS / 2], hash = 0;
  memcpy (words, texels, sizeof words);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    hash = (hash + words[i]) * 0x9E3779B97F4A7C15U;
  CachedBlock *cached = &cache[hash >> (64 - CACHE_BITS)];
  if (!cached->is_set || memcmp (cached->texels, texels, sizeof cached->texels) != 0) {
    memcpy (cached->texels, texels, sizeof cached->texels);
    brres_cmpr_encode_block (texels, cached->block);
    cached->is_set = TRUE;
  }
  memcpy (block, cached->block, BRRES_BLOCK_SIZE);
}

/* A tile that reaches past the image repeats its edge. */
static void gather_tile (const Level *level, guint left, guint top, BrresRgba *texels) {
  const BrresImage *image = level->image;
  guint width = level->encoding->format->tile_width;
  guint n_inside = MIN (width, image->width - left);
  for (guint y = top; y < top + level->encoding->format->tile_height; y++, texels += width) {
    const BrresRgba *row = image->pixels + (gsize) MIN (y, image->height - 1) * image->width;
    memcpy (texels, row + left, n_inside * sizeof *row);
    for (guint x = n_inside; x < width; x++)
      texels[x] = row[image->width - 1];
  }
}

/* Whether a stored block shows `texels`, as far as they lie within `width` and `height`. */
static gboolean block_shows (const guint8 *block, const BrresRgba *texels, int width, int height) {
  BrresRgba shown[BRRES_BLOCK_TEXELS];
  brres_cmpr_decode_block (block, shown);
  for (int i = 0; i < BRRES_BLOCK_TEXELS; i++)
    if (i % BRRES_BLOCK_SIDE < width && i / BRRES_BLOCK_SIDE < height &&
        (shown[i].a || texels[i].a) && brres_colour_distance (shown[i], texels[i]) > 0)
      return FALSE;
  return TRUE;
}

static void encode_cmpr_tile (const Level *level, CachedBlock *cache, guint x, guint y,
                              const BrresRgba *tile, gsize at) {
  for (guint block = 0; block < 4; block++, at += BRRES_BLOCK_SIZE) {
    BrresRgba texels[BRRES_BLOCK_TEXELS];
    for (guint i = 0; i < BRRES_BLOCK_TEXELS; i += BRRES_BLOCK_SIDE)
      memcpy (texels + i, tile + brres_block_texel (block, i), BRRES_BLOCK_SIDE * sizeof *tile);
    int width = (int) level->image->width - (int) (x + block % 2 * BRRES_BLOCK_SIDE);
    int height = (int) level->image->height - (int) (y + block / 2 * BRRES_BLOCK_SIDE);
    if (level->former && block_shows (level->former + at, texels, width, height))
      memcpy (level->out + at, level->former + at, BRRES_BLOCK_SIZE);
    else
      encode_block (cache, texels, level->out + at);
  }
}

static void encode_tile (const Level *level, const BrresRgba *texels, guint8 *tile) {
  const BrresPixelFormat *format = level->encoding->format;
  BrresPixelCode code = format->paletted ? level->encoding->palette_format->code : format->code;
  for (guint i = 0; i < (guint) format->tile_width * format->tile_height; i++) {
    guint32 value = brres_texel_pack (code, texels[i]);
    brres_tile_put (tile, format->bits, i,
                    level->indexing ? level->indexing->indices[value] : value);
  }
}

static gboolean encode_band (guint band, gpointer data, GError **error G_GNUC_UNUSED) {
  const Level *level = data;
  const BrresPixelFormat *format = level->encoding->format;
  gsize at = band * brres_pixel_data_size (format, level->image->width, BAND_HEIGHT, 1);
  g_autofree CachedBlock *cache =
      format->code == BRRES_CMPR ? g_new0 (CachedBlock, 1 << CACHE_BITS) : NULL;
  guint end = MIN ((band + 1) * BAND_HEIGHT, level->image->height);
  for (guint y = band * BAND_HEIGHT; y < end; y += format->tile_height) {
    for (guint x = 0; x < level->image->width; x += format->tile_width) {
      BrresRgba texels[BRRES_MAX_TILE_TEXELS] = { 0 };
      gather_tile (level, x, y, texels);
      if (cache)
        encode_cmpr_tile (level, cache, x, y, texels, at);
      else
        encode_tile (level, texels, level->out + at);
      at += brres_tile_size (format);
    }
  }
  return TRUE;
}

GPtrArray *brres_encode_levels (const BrresImage *image, const BrresEncoding *encoding,
                                const BrresTexture *former) {
  GPtrArray *levels = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_image_unref);
  g_ptr_array_add (levels, brres_image_resize (image, encoding->width, encoding->height));
  /* Mipmaps are sometimes painted by hand. */
  gboolean is_same_picture = former && !brres_texture_lacks_palette (former) &&
                             brres_texture_shows (former, levels->pdata[0]);
  guint n_kept = is_same_picture ? former->encoding.n_levels : 0;
  for (guint level = 1; level < encoding->n_levels; level++)
    g_ptr_array_add (levels, level < n_kept
                                 ? brres_texture_decode (former, level, BRRES_DECODE_AS_IMAGE)
                                 : brres_image_halve (levels->pdata[level - 1]));
  return levels;
}

static const guint8 *find_former_blocks (const BrresTexture *former, const BrresEncoding *encoding,
                                         guint level) {
  return former && former->encoding.format == encoding->format &&
                 former->encoding.width == encoding->width &&
                 former->encoding.height == encoding->height && level < former->encoding.n_levels
             ? former->pixels.data + brres_encoding_level_at (encoding, level)
             : NULL;
}

BrresEncoded *brres_encoded_new (const BrresEncoding *encoding, GBytes *pixels, GBytes *colours) {
  BrresEncoded *encoded = g_new (BrresEncoded, 1);
  *encoded = (BrresEncoded){ { *encoding, brres_span_of (pixels), brres_span_of (colours) },
                             pixels,
                             colours };
  return encoded;
}

BrresEncoded *brres_encode (const BrresImage *image, const BrresEncoding *encoding,
                            const BrresTexture *former, BrresProgress *progress, GError **error) {
  const BrresPixelFormat *format = encoding->format;
  g_autoptr (GPtrArray) levels = brres_encode_levels (image, encoding, former);
  guint room = MIN (brres_count_indices (format), BRRES_MAX_PALETTE_COLOURS);
  g_autofree BrresIndexing *indexing =
      format->paletted ? brres_palette_choose (levels, encoding->palette_format, room) : NULL;
  gsize size = brres_encoding_level_at (encoding, encoding->n_levels);
  g_autofree guint8 *pixels = g_malloc0 (size);
  for (guint i = 0; i < levels->len; i++) {
    Level level = { encoding, indexing, levels->pdata[i], find_former_blocks (former, encoding, i),
                    pixels + brres_encoding_level_at (encoding, i) };
    guint n_bands = (level.image->height + BAND_HEIGHT - 1) / BAND_HEIGHT;
    if (!brres_run_in_parallel (n_bands, encode_band, &level, progress, error))
      return NULL;
  }
  return brres_encoded_new (encoding, g_bytes_new_take (g_steal_pointer (&pixels), size),
                            indexing ? brres_palette_store (indexing->colours, indexing->n_colours)
                                     : NULL);
}

void brres_encoded_free (BrresEncoded *encoded) {
  g_bytes_unref (encoded->pixels);
  g_bytes_unref (encoded->colours);
  g_free (encoded);
}

gboolean brres_encodings_equal (const BrresEncoding *a, const BrresEncoding *b) {
  return a->format == b->format && a->palette_format == b->palette_format && a->width == b->width &&
         a->height == b->height && a->n_levels == b->n_levels;
}

gboolean brres_texture_shows (const BrresTexture *texture, const BrresImage *image) {
  if (texture->encoding.width != image->width || texture->encoding.height != image->height)
    return FALSE;
  g_autoptr (BrresImage) shown = brres_texture_decode (texture, 0, BRRES_DECODE_AS_IMAGE);
  return brres_image_equal (shown, image);
}

gboolean brres_texture_is_already (const BrresTexture *texture, const BrresImage *image,
                                   const BrresEncoding *encoding) {
  BrresEncoding present = texture->encoding;
  if (brres_texture_lacks_palette (texture))
    present.palette_format = encoding->palette_format;
  return brres_encodings_equal (&present, encoding) && brres_texture_shows (texture, image);
}

/* Decodes through a palette of all 256 greys, so that each pixel's red is its index. */
static BrresImage *decode_indices (const BrresTexture *texture) {
  guint8 greys[2 * BRRES_MAX_PALETTE_COLOURS];
  for (guint i = 0; i < BRRES_MAX_PALETTE_COLOURS; i++)
    brres_put_u16 (greys + 2 * i, 0xFF00 | i);
  BrresTexture indices = *texture;
  indices.encoding.palette_format = brres_pixel_format (BRRES_IA8);
  indices.colours = (BrresSpan){ greys, sizeof greys };
  return brres_texture_decode (&indices, 0, BRRES_DECODE_AS_IMAGE);
}

BrresEncoded *brres_encode_as_recolouring (const BrresImage *image, const BrresEncoding *encoding,
                                           const BrresTexture *former) {
  if (!encoding->palette_format || !brres_encodings_equal (encoding, &former->encoding) ||
      encoding->n_levels > 1 || encoding->format->code == BRRES_C14X2 ||
      image->width != encoding->width || image->height != encoding->height)
    return NULL;
  g_autoptr (BrresImage) indices = decode_indices (former);
  g_autofree guint8 *colours = g_memdup2 (former->colours.data, former->colours.size);
  gboolean is_set[BRRES_MAX_PALETTE_COLOURS] = { 0 };
  for (gsize i = 0; i < brres_image_area (image); i++) {
    guint index = indices->pixels[i].r;
    guint32 value = brres_texel_pack (encoding->palette_format->code, image->pixels[i]);
    if (index >= brres_texture_count_colours (former))
      return NULL;
    if (is_set[index] &&
        brres_u16 ((BrresSpan){ colours, former->colours.size }, 2 * index) != value)
      return NULL;
    brres_put_u16 (colours + 2 * index, value);
    is_set[index] = TRUE;
  }
  return brres_encoded_new (encoding, g_bytes_new (former->pixels.data, former->pixels.size),
                            g_bytes_new_take (g_steal_pointer (&colours), former->colours.size));
}

static gboolean spans_equal (BrresSpan a, BrresSpan b) {
  return a.size == b.size && (a.size == 0 || memcmp (a.data, b.data, a.size) == 0);
}

gboolean brres_texture_has_pixels_of (const BrresTexture *a, const BrresTexture *b) {
  BrresEncoding encoding = a->encoding;
  encoding.palette_format = b->encoding.palette_format;
  return brres_encodings_equal (&encoding, &b->encoding) && spans_equal (a->pixels, b->pixels);
}

gboolean brres_texture_equal (const BrresTexture *a, const BrresTexture *b) {
  return brres_encodings_equal (&a->encoding, &b->encoding) &&
         spans_equal (a->colours, b->colours) && spans_equal (a->pixels, b->pixels);
}
