/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/gx/texels/palette.h"

#include "format/gx/texels/texel.h"

#include <libimagequant.h>

enum {
  PALETTE_GRANULE = 16, /* the console loads this many colours at a time */
};

typedef struct {
  BrresIndexing *result;
  BrresPixelCode code;
  guint room;
  guint32 uses[BRRES_N_PALETTE_VALUES];
  guint8 is_listed[BRRES_N_PALETTE_VALUES];
} PaletteBuilder;

/* Returns how many values had no use before. */
static guint count_uses (guint32 *uses, const BrresImage *image, BrresPixelCode code) {
  guint n_new = 0;
  for (gsize i = 0; i < brres_image_area (image); i++)
    n_new += uses[brres_texel_pack (code, image->pixels[i])]++ == 0;
  return n_new;
}

static void list_value (PaletteBuilder *c, guint32 value) {
  if (c->is_listed[value] || c->result->n_colours == c->room)
    return;
  c->is_listed[value] = TRUE;
  c->result->indices[value] = (guint16) c->result->n_colours;
  c->result->colours[c->result->n_colours++] = (guint16) value;
}

static int compare_by_uses (gconstpointer a, gconstpointer b, gpointer data) {
  const guint32 *uses = data;
  return (int) uses[*(const guint32 *) b] - (int) uses[*(const guint32 *) a];
}

static void list_commonest (PaletteBuilder *c) {
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (guint32));
  for (guint32 value = 0; value < BRRES_N_PALETTE_VALUES; value++)
    if (c->uses[value])
      g_array_append_val (values, value);
  g_array_sort_with_data (values, compare_by_uses, c->uses);
  for (guint i = 0; i < values->len; i++)
    list_value (c, g_array_index (values, guint32, i));
}

static void list_quantised (PaletteBuilder *c) {
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (liq_histogram_entry));
  for (guint32 value = 0; value < BRRES_N_PALETTE_VALUES; value++) {
    BrresRgba colour = brres_texel_unpack (c->code, value);
    liq_histogram_entry entry = { { colour.r, colour.g, colour.b, colour.a }, c->uses[value] };
    if (entry.count)
      g_array_append_val (entries, entry);
  }
  liq_attr *options = liq_attr_create ();
  liq_set_max_colors (options, (int) c->room);
  liq_histogram *histogram = liq_histogram_create (options);
  liq_result *result = NULL;
  if (liq_histogram_add_colors (histogram, options, (liq_histogram_entry *) entries->data,
                                (int) entries->len, 0) == LIQ_OK &&
      liq_histogram_quantize (histogram, options, &result) == LIQ_OK) {
    const liq_palette *palette = liq_get_palette (result);
    for (const liq_color *at = palette->entries; at < palette->entries + palette->count; at++)
      list_value (c, brres_texel_pack (c->code, (BrresRgba){ at->r, at->g, at->b, at->a }));
    liq_result_destroy (result);
  }
  liq_histogram_destroy (histogram);
  liq_attr_destroy (options);
}

static BrresRgba as_seen (BrresPixelCode code, guint32 value) {
  return brres_colour_as_seen (brres_texel_unpack (code, value));
}

static void index_unlisted (PaletteBuilder *c) {
  BrresIndexing *result = c->result;
  g_autofree BrresRgba *seen = g_new (BrresRgba, result->n_colours);
  for (guint i = 0; i < result->n_colours; i++)
    seen[i] = as_seen (c->code, result->colours[i]);
  for (guint32 value = 0; value < BRRES_N_PALETTE_VALUES; value++) {
    if (!c->uses[value] || c->is_listed[value])
      continue;
    BrresRgba wanted = as_seen (c->code, value);
    for (guint i = 0, least = G_MAXUINT; i < result->n_colours; i++) {
      guint distance = brres_colour_distance (wanted, seen[i]);
      if (distance < least) {
        least = distance;
        result->indices[value] = (guint16) i;
      }
    }
  }
}

BrresIndexing *brres_palette_choose (const GPtrArray *levels, const BrresPixelFormat *format,
                                     guint room) {
  g_autofree PaletteBuilder *c = g_new0 (PaletteBuilder, 1);
  c->result = g_new0 (BrresIndexing, 1);
  c->code = format->code;
  c->room = room;
  gboolean is_exact = count_uses (c->uses, levels->pdata[0], c->code) <= room;
  if (is_exact)
    list_commonest (c);
  for (guint level = 1; level < levels->len; level++)
    count_uses (c->uses, levels->pdata[level], c->code);
  if (!is_exact)
    list_quantised (c);
  list_commonest (c); /* into what room is left */
  index_unlisted (c);
  return c->result;
}

GBytes *brres_palette_store (const guint16 *colours, guint count) {
  gsize size = 2 * brres_align (count, PALETTE_GRANULE);
  guint8 *stored = g_malloc0 (size);
  for (guint i = 0; i < count; i++)
    brres_put_u16 (stored + 2 * i, colours[i]);
  return g_bytes_new_take (stored, size);
}
