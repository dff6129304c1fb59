/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hash chains of three-byte strings, searched from the last position to the first.
 *
 * Going backwards saves most searches. The longest copy at a position is at most one byte longer
 * than the longest at the next, so while that copy's distance goes on matching, nothing beats it.
 */

#include "format/compress/match.h"

enum {
  HASH_BITS = 15,
  WORD = sizeof (guint64),

  /* What one search may spend, in candidates tried and words compared. Keeps the time linear. */
  SEARCH_EFFORT = 256,

  POSITIONS_PER_CHECK = 1 << 10,
};

struct BrresMatcher {
  BrresSpan plain;
  BrresCopyLimits limits;
  guint16 latest[1 << HASH_BITS]; /* by hash */
  guint16 links[];                /* by position: the distance to the last one with the same hash */
};

/* Positions count from the earliest byte that a copy in the range could reach. */
typedef struct {
  BrresSpan text;
  const guint16 *links;
  gsize n_links;
  BrresCopyLimits limits;
} Range;

BrresMatcher *brres_matcher_new (BrresSpan plain, BrresCopyLimits limits, gsize max_range) {
  gsize n_links = limits.max_distance + max_range;
  BrresMatcher *matcher = g_malloc (sizeof *matcher + n_links * sizeof *matcher->links);
  matcher->plain = plain;
  matcher->limits = limits;
  return matcher;
}

void brres_matcher_free (BrresMatcher *matcher) {
  g_free (matcher);
}

/* Hashes the low three bytes. */
static inline guint hash (guint32 string) {
  return (string << 8) * 0x9E3779B1U >> (32 - HASH_BITS);
}

/* A distance past 16 bits wraps and leads to some other string, as a clash of hashes would. */
static void link_positions (BrresMatcher *matcher, const guint8 *text, gsize count) {
  for (gsize i = 0; i < G_N_ELEMENTS (matcher->latest); i++)
    matcher->latest[i] = G_MAXUINT16;
  guint32 string = (guint32) (text[0] << 8 | text[1]);
  for (gsize at = 0; at < count; at++) {
    string = string << 8 | text[at + 2];
    guint16 *latest = &matcher->latest[hash (string)];
    matcher->links[at] = (guint16) (at - *latest);
    *latest = (guint16) at;
  }
}

static inline guint64 load_word (const guint8 *at) {
  guint64 word;
  memcpy (&word, at, sizeof word);
  return GUINT64_FROM_LE (word);
}

/* How many bytes agree between `at` and `distance` before it, up to `limit`. */
static inline gsize common_length (BrresSpan text, gsize at, gsize distance, gsize limit) {
  const guint8 *here = text.data + at, *there = here - distance;
  gsize length = 0;
  for (; length < limit && at + length + WORD <= text.size; length += WORD) {
    guint64 difference = load_word (here + length) ^ load_word (there + length);
    if (difference)
      return MIN (length + (gsize) __builtin_ctzll (difference) / 8, limit);
  }
  while (length < limit && here[length] == there[length])
    length++;
  return MIN (length, limit);
}

/* The longest copy at `at`, which is known not to exceed `bound`. */
static inline BrresLzItem search (const Range *range, gsize at, gsize bound) {
  const gsize max_distance = MIN (at, range->limits.max_distance);
  const guint8 *here = range->text.data + at;
  const guint16 *chain = range->links + at;
  BrresLzItem best = BRRES_LITERAL;
  gsize to_beat = BRRES_MIN_COPY - 1;
  gssize effort = SEARCH_EFFORT;

  for (gsize distance = *chain; distance <= max_distance && effort > 0; effort--) {
    if (here[to_beat] == (here - distance)[to_beat] && distance >= range->limits.min_distance) {
      gsize length = common_length (range->text, at, distance, bound);
      effort -= (gssize) (length / WORD);
      if (length > to_beat) {
        best = (BrresLzItem){ (guint16) length, (guint16) distance };
        if (length == bound)
          break;
        to_beat = length;

        /* A longer copy must also have the string that ends in the byte where this one failed.
         * That string is often much rarer, so change to its chain if it leads further back. */
        gsize tail = at + length + 1 - BRRES_MIN_COPY;
        if (tail < range->n_links && range->links[tail] > distance) {
          chain = range->links + tail;
          distance = *chain;
          continue;
        }
      }
    }
    distance += *(chain - distance);
  }
  return best;
}

static inline gboolean extends_back (const Range *range, gsize at, BrresLzItem next) {
  return next.distance > 0 && next.distance <= at &&
         range->text.data[at] == range->text.data[at - next.distance];
}

gboolean brres_matcher_find (BrresMatcher *matcher, gsize start, gsize end, BrresLzItem *longest,
                             BrresProgress *progress) {
  const BrresSpan plain = matcher->plain;
  for (; end > start && end - 1 + BRRES_MIN_COPY > plain.size; end--)
    longest[end - 1 - start] = BRRES_LITERAL;
  if (end == start)
    return TRUE;

  const gsize history = MIN (start, matcher->limits.max_distance), origin = start - history;
  const Range range = {
    .text = { plain.data + origin, plain.size - origin },
    .links = matcher->links,
    .n_links = end - origin,
    .limits = matcher->limits,
  };
  link_positions (matcher, range.text.data, range.n_links);

  BrresLzItem item = BRRES_LITERAL;
  gsize bound = plain.size - (end - 1);
  for (gsize at = range.n_links; at-- > history;) {
    if (at % POSITIONS_PER_CHECK == 0 && brres_progress_is_cancelled (progress))
      return FALSE;
    bound = MIN (bound, range.limits.max_length);
    if (extends_back (&range, at, item))
      item.length = (guint16) bound;
    else
      item = search (&range, at, bound);
    longest[at - history] = item;
    bound = MAX (item.length + 1U, BRRES_MIN_COPY);
  }
  return TRUE;
}
