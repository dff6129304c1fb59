/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hash chains of three-byte strings, searched from the last position to the first.
 *
 * Going backwards saves most searches. The longest copy at a position is at most one byte longer
 * than the longest at the next, so while that copy's distance goes on matching, nothing beats it.
 */

#include "format/compress/match.h"

enum {
  HASH_BITS = 15,
  NO_LINK = G_MAXUINT16,

  /* What one search may spend, in candidates tried and words compared. Keeps the time linear. */
  SEARCH_EFFORT = 256,
};

struct BrresMatcher {
  BrresSpan plain;
  BrresCopyLimits limits;
  gint32 latest[1 << HASH_BITS]; /* by hash */
  guint16 links[];               /* by position: the distance to the last one with the same hash */
};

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

static inline guint hash (const guint8 *at) {
  guint32 string = (guint32) (at[0] | at[1] << 8 | at[2] << 16);
  return string * 0x9E3779B1U >> (32 - HASH_BITS);
}

static void link_positions (BrresMatcher *matcher, const guint8 *text, gint32 count) {
  for (gsize i = 0; i < G_N_ELEMENTS (matcher->latest); i++)
    matcher->latest[i] = -NO_LINK;
  for (gint32 at = 0; at < count; at++) {
    gint32 *latest = &matcher->latest[hash (text + at)];
    matcher->links[at] = (guint16) MIN (at - *latest, NO_LINK);
    *latest = at;
  }
}

static inline guint64 load_word (const guint8 *at) {
  guint64 word;
  memcpy (&word, at, sizeof word);
  return GUINT64_FROM_LE (word);
}

/* How many bytes agree, up to `limit`. It may look at `readable` bytes. */
static inline gsize common_length (const guint8 *a, const guint8 *b, gsize limit, gsize readable) {
  gsize length = 0;
  for (; length < limit && length + 8 <= readable; length += 8) {
    guint64 difference = load_word (a + length) ^ load_word (b + length);
    if (difference)
      return MIN (length + (gsize) __builtin_ctzll (difference) / 8, limit);
  }
  while (length < limit && a[length] == b[length])
    length++;
  return MIN (length, limit);
}

typedef struct {
  const guint8 *here;
  const guint16 *link;      /* of `here` */
  gsize readable, n_linked; /* bytes and links from `here` on */
  gsize min_distance, max_distance, max_length;
} Search;

static inline BrresItem search (Search s) {
  gsize best_length = BRRES_MIN_COPY - 1, best_distance = 0;
  const guint16 *chain = s.link;
  gssize effort = SEARCH_EFFORT;

  for (gsize distance = *chain; distance <= s.max_distance && effort-- > 0;) {
    const guint8 *there = s.here - distance;
    if (there[best_length] == s.here[best_length] && distance >= s.min_distance) {
      gsize length = common_length (s.here, there, s.max_length, s.readable);
      effort -= (gssize) length / 8;
      if (length > best_length) {
        best_length = length;
        best_distance = distance;
        if (length == s.max_length)
          break;
        gsize tail = length + 1 - BRRES_MIN_COPY;
        if (tail < s.n_linked && s.link[tail] > distance) {
          chain = s.link + tail;
          distance = *chain;
          continue;
        }
      }
    }
    distance += *(chain - distance);
  }
  return best_distance ? (BrresItem){ (guint16) best_length, (guint16) best_distance }
                       : BRRES_LITERAL;
}

void brres_matcher_find (BrresMatcher *matcher, gsize start, gsize end, BrresItem *longest) {
  const BrresCopyLimits limits = matcher->limits;
  const gsize history = MIN (start, limits.max_distance);
  const guint8 *text = matcher->plain.data + start - history;
  const gsize text_size = matcher->plain.size - start + history;
  gsize at = history + end - start;

  while (at > history && at - 1 + BRRES_MIN_COPY > text_size)
    longest[--at - history] = BRRES_LITERAL;
  if (at == history)
    return;
  const gsize n_linked = at;
  link_positions (matcher, text, (gint32) n_linked);

  gsize bound = MIN (text_size - at + 1, limits.max_length);
  BrresItem item = BRRES_LITERAL;
  while (at-- > history) {
    if (item.distance && item.distance <= at && text[at] == text[at - item.distance])
      item.length = (guint16) bound;
    else
      item = search ((Search){ text + at, matcher->links + at, text_size - at, n_linked - at,
                               limits.min_distance, MIN (at, limits.max_distance), bound });
    longest[at - history] = item;
    bound = MIN (MAX (item.length + 1U, BRRES_MIN_COPY), limits.max_length);
  }
}
