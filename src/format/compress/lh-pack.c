/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The best items depend on the codes, and the codes on the items. So the input is parsed once at
 * guessed prices, and again at the prices of the codes that this gives. */

#include "format/compress/lh-code.h"
#include "format/compress/parse.h"

enum {
  N_PARSES = 2,
  MAX_DISTANCE_WIDTH = 15,

  GUESSED_ITEM_BITS = 8,
  GUESSED_DISTANCE_BITS = 4,
  UNSEEN_SYMBOL_BITS = 16,

  ITEMS_PER_REPORT = 1 << 16,
};

/* Known streams start at distance 2, like those of LZ10 and LZ11. */
static const BrresCopyLimits limits = { 2, 1 << MAX_DISTANCE_WIDTH, LH_MAX_LENGTH };

typedef struct {
  GArray *items;
  guint32 item_counts[1 << LH_ITEM_BITS], distance_counts[1 << LH_DISTANCE_BITS];
} Tally;

typedef struct {
  BrresLhCode items, distances;
} Codes;

static guint length_symbol (guint length) {
  return LH_FIRST_COPY_SYMBOL + length - LH_MIN_LENGTH;
}

static guint item_symbol (BrresLzItem item, const guint8 *text) {
  return item.length > 1 ? length_symbol (item.length) : *text;
}

/* The top bit of distance - 1 is implied by its width. */
static guint stored_distance_bits (guint width) {
  return MAX (width, 1) - 1;
}

static guint8 price_of (const BrresLhCode *code, guint symbol) {
  return code->n_bits[symbol] ? code->n_bits[symbol] : UNSEEN_SYMBOL_BITS;
}

static void set_prices (BrresPrices *prices, const Codes *codes) {
  for (guint byte = 0; byte < LH_FIRST_COPY_SYMBOL; byte++)
    prices->literal[byte] = price_of (&codes->items, byte);
  for (guint length = LH_MIN_LENGTH; length <= LH_MAX_LENGTH; length++)
    prices->length[length] = price_of (&codes->items, length_symbol (length));
  for (guint width = 0; width <= MAX_DISTANCE_WIDTH; width++)
    prices->distance[width] =
        (guint8) (price_of (&codes->distances, width) + stored_distance_bits (width));
}

static gsize tally_items (gpointer data, BrresSpan text, const BrresLzItem *choices) {
  Tally *tally = data;
  guint count = tally->items->len;
  g_array_set_size (tally->items, count + (guint) text.size);
  gsize at = 0;
  for (; at < text.size; at += choices[at].length) {
    BrresLzItem item = g_array_index (tally->items, BrresLzItem, count++) = choices[at];
    tally->item_counts[item_symbol (item, text.data + at)]++;
    if (item.length > 1)
      tally->distance_counts[brres_distance_width (item.distance)]++;
  }
  g_array_set_size (tally->items, count);
  return at;
}

static void write_item (BrresBitWriter *writer, const Codes *codes, BrresLzItem item,
                        const guint8 *text) {
  brres_lh_code_write_symbol (&codes->items, item_symbol (item, text), writer);
  if (item.length > 1) {
    guint width = brres_distance_width (item.distance);
    guint n_bits = stored_distance_bits (width);
    brres_lh_code_write_symbol (&codes->distances, width, writer);
    brres_bits_put (writer, (item.distance - 1U) % (1U << n_bits), n_bits);
  }
}

static gboolean write_body (GByteArray *out, const Codes *codes, const GArray *items,
                            const BrresParser *parser, GError **error) {
  BrresBitWriter writer = { .out = out };
  brres_lh_code_write_table (&codes->items, &writer);
  brres_lh_code_write_table (&codes->distances, &writer);

  for (gsize i = 0, at = 0; i < items->len; i++) {
    if (i % ITEMS_PER_REPORT == 0 && !brres_parser_report (parser, at, error))
      return FALSE;
    BrresLzItem item = g_array_index (items, BrresLzItem, i);
    write_item (&writer, codes, item, parser->plain.data + at);
    at += item.length;
  }
  brres_bits_flush (&writer);
  return brres_parser_report (parser, parser->plain.size, error);
}

gboolean brres_lh_pack (GByteArray *out, BrresSpan plain, BrresProgress *progress, GError **error) {
  BrresParser parser = {
    .plain = plain,
    .limits = limits,
    .progress = progress,
    .n_passes = N_PARSES + 1, /* the last one writes */
  };
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (BrresLzItem));
  Codes codes = { 0 };
  memset (codes.items.n_bits, GUESSED_ITEM_BITS, sizeof codes.items.n_bits);
  memset (codes.distances.n_bits, GUESSED_DISTANCE_BITS, sizeof codes.distances.n_bits);

  for (guint pass = 0; pass < N_PARSES; pass++) {
    Tally tally = { .items = g_array_set_size (items, 0) };
    set_prices (&parser.prices, &codes);
    if (!brres_parse (&parser, tally_items, &tally, error))
      return FALSE;
    brres_lh_code_build (&codes.items, LH_ITEM_BITS, tally.item_counts);
    brres_lh_code_build (&codes.distances, LH_DISTANCE_BITS, tally.distance_counts);
  }
  return write_body (out, &codes, items, &parser, error);
}
