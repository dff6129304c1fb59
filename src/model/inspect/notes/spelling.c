/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/notes/spelling.h"

#include <string.h>

enum {
  MAX_LENGTH = 127,
  MAX_TYPOS = 3,
  CHARACTERS_PER_TYPO = 3,
};

static gboolean same_letter (char a, char b) {
  return g_ascii_tolower (a) == g_ascii_tolower (b);
}

/* The edit distance, keeping the last three rows of its table. */
static guint count_typos (const char *a, gsize a_length, const char *b, gsize b_length,
                          guint limit) {
  guint rows[3][MAX_LENGTH + 1];
  for (guint j = 0; j <= b_length; j++)
    rows[0][j] = j;
  for (guint i = 1; i <= a_length; i++) {
    guint *row = rows[i % 3];
    const guint *above = rows[(i + 2) % 3];
    const guint *two_above = rows[(i + 1) % 3];
    guint least = row[0] = i;
    for (guint j = 1; j <= b_length; j++) {
      row[j] =
          MIN (MIN (above[j], row[j - 1]) + 1, above[j - 1] + !same_letter (a[i - 1], b[j - 1]));
      if (i > 1 && j > 1 && same_letter (a[i - 1], b[j - 2]) && same_letter (a[i - 2], b[j - 1]))
        row[j] = MIN (row[j], two_above[j - 2] + 1);
      least = MIN (least, row[j]);
    }
    if (least > limit)
      return least;
  }
  return rows[a_length % 3][b_length];
}

guint brres_spelling_distance (const char *typed, const char *meant) {
  gsize typed_length = strnlen (typed, MAX_LENGTH + 1);
  gsize meant_length = strnlen (meant, MAX_LENGTH + 1);
  gsize longer = MAX (typed_length, meant_length);
  guint limit = (guint) MIN (longer / CHARACTERS_PER_TYPO, MAX_TYPOS);
  if (longer > MAX_LENGTH || longer - MIN (typed_length, meant_length) > limit)
    return BRRES_SPELLING_UNLIKE;
  gsize same = 0; /* names in one file often share a long start */
  while (typed[same] && same_letter (typed[same], meant[same]))
    same++;
  guint typos =
      count_typos (typed + same, typed_length - same, meant + same, meant_length - same, limit);
  return typos <= limit ? typos : BRRES_SPELLING_UNLIKE;
}
