/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/index/search.h"

#include "base/name.h"

/* A name of one file that holds the text. */
typedef struct {
  const BrresIndexedName *name;
  guint file;
  gboolean is_whole;
} Hit;

BrresSearch *brres_search_new_empty (void) {
  BrresSearch *search = g_new0 (BrresSearch, 1);
  search->matches = g_array_new (FALSE, FALSE, sizeof (BrresMatch));
  return search;
}

/* The first `wanted` from `at` on, or NULL. It holds no zero byte, so it lies within one name. */
static const char *find_text (const char *at, const char *end, const char *wanted, gsize length) {
  for (; (gsize) (end - at) >= length && (at = memchr (at, *wanted, end - at - length + 1)); at++)
    if (at[length - 1] == wanted[length - 1] && memcmp (at, wanted, length) == 0)
      return at;
  return NULL;
}

static void find_hits (BrresSearch *search, GArray *hits, const BrresFileIndex *index, guint file,
                       const char *wanted) {
  gsize length = strlen (wanted);
  const char *end = index->folded + index->folded_size;
  guint n_before = hits->len;
  for (guint i = 0; i < index->n_names; i++) {
    const char *at = find_text (index->folded + index->names[i].folded_at, end, wanted, length);
    if (!at)
      break;
    while (i + 1 < index->n_names && index->folded + index->names[i + 1].folded_at <= at)
      i++;
    gboolean is_whole = at == index->folded + index->names[i].folded_at && at[length] == '\0';
    g_array_append_vals (hits, &(Hit){ &index->names[i], file, is_whole }, 1);
    search->n_matches += index->names[i].n_spots;
  }
  search->n_files += hits->len > n_before;
}

static guint list_matches (BrresMatch *matches, guint room, const GArray *hits,
                           gboolean wants_references, gboolean wants_whole) {
  guint count = 0;
  for (guint i = 0; i < hits->len && count < room; i++) {
    const Hit *hit = &g_array_index (hits, Hit, i);
    if (hit->is_whole != wants_whole)
      continue;
    guint end = wants_references ? hit->name->n_spots : hit->name->n_entries;
    for (guint k = wants_references ? hit->name->n_entries : 0; k < end && count < room; k++)
      matches[count++] = (BrresMatch){ hit->name->name, hit->file, hit->name->spots[k] };
  }
  return count;
}

BrresSearch *brres_search_new (const GPtrArray *indexes, const char *text, guint limit) {
  BrresSearch *search = brres_search_new_empty ();
  g_autofree char *bytes = brres_name_from_text (text, NULL);
  if (!bytes || !*bytes)
    return search;
  g_autofree char *wanted = g_ascii_strdown (bytes, -1);
  g_autoptr (GArray) hits = g_array_new (FALSE, FALSE, sizeof (Hit));
  for (guint i = 0; i < indexes->len; i++)
    if (((const BrresFileIndex *) indexes->pdata[i])->n_names > 0)
      find_hits (search, hits, indexes->pdata[i], i, wanted);
  guint room = (guint) MIN (search->n_matches, limit);
  g_array_set_size (search->matches, room);
  for (guint rank = 0, count = 0; count < room; rank++)
    count += list_matches (&g_array_index (search->matches, BrresMatch, count), room - count, hits,
                           rank >= 2, rank % 2 == 0);
  return search;
}

void brres_search_free (BrresSearch *search) {
  g_array_unref (search->matches);
  g_free (search);
}
