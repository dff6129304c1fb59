/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A shortest path, from the last position to the first.
 *
 * Few lengths need trying. With fixed prices the cost of the rest never rises as it shrinks, except
 * that two literals cost one bit more than a copy of three. So among lengths of one price only the
 * longest two can win. With Huffman prices that is a good guess rather than a proof. */

#include "format/compress/choose.h"

enum {
  MAX_STOPS = 24
};

/* The lengths at which to try cutting a copy short: the last two before each rise in price. */
static void list_stops (const BrresPrices *prices, guint stops[MAX_STOPS + 1]) {
  guint n_stops = 0;
  for (guint length = BRRES_MIN_COPY; length < BRRES_MAX_PRICED_LENGTH; length++) {
    guint after_next = MIN (length + 2, BRRES_MAX_PRICED_LENGTH);
    guint ahead = MAX (prices->length[length + 1], prices->length[after_next]);
    if (prices->length[length] < ahead && n_stops < MAX_STOPS)
      stops[n_stops++] = length;
  }
  stops[n_stops] = G_MAXUINT;
}

/* A cost in the upper bits, and the item's length, inverted, in the lower 16. The least offer is
 * then the cheapest, and of those the longest, and is found without a branch. */
typedef guint64 Offer;

static inline Offer make_offer (guint32 cost, guint length) {
  return (guint64) cost << 16 | (G_MAXUINT16 - length);
}

static inline Offer better_offer (Offer a, Offer b) {
  return MIN (a, b);
}

/* `rest` is the costs from the copy's start on, of which the last is at `left`. */
static inline Offer offer_copy (const BrresPrices *prices, const guint32 *rest, gsize left,
                                guint length) {
  return make_offer (
      prices->length[MIN (length, BRRES_MAX_PRICED_LENGTH)] + rest[MIN (length, left)], length);
}

void brres_choose_items (const BrresPrices *prices, BrresSpan text, BrresLzItem *items,
                         guint32 *costs) {
  guint stops[MAX_STOPS + 1];
  list_stops (prices, stops);

  guint32 cost = costs[text.size] = 0;
  for (gsize at = text.size; at-- > 0;) {
    const BrresLzItem longest = items[at];
    cost += prices->literal[text.data[at]];
    if (longest.length >= BRRES_MIN_COPY) {
      const guint32 *rest = costs + at;
      const gsize left = text.size - at;
      Offer best =
          better_offer (offer_copy (prices, rest, left, longest.length),
                        offer_copy (prices, rest, left, MAX (longest.length - 1, BRRES_MIN_COPY)));
      for (const guint *stop = stops; *stop < longest.length; stop++)
        best = better_offer (best, offer_copy (prices, rest, left, *stop));
      best += (Offer) prices->distance[brres_distance_width (longest.distance)] << 16;
      best = better_offer (best, make_offer (cost, 1));
      items[at].length = (guint16) ~best;
      cost = (guint32) (best >> 16);
    }
    costs[at] = cost;
  }
}
