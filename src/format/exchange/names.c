/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/exchange/names.h"

#include "base/name.h"

#include <string.h>

enum {
  BLENDER_NAME_LENGTH = 63,
  COPY_NUMBER_LENGTH = 4,
  LONGEST_STEM = 1024,
};

/* Ever looser ways of comparing names. */
typedef enum {
  AS_IT_IS,
  WITHOUT_COPY_NUMBER,
  WITHOUT_PUNCTUATION,
  CUT_SHORT,
  N_LIKENESSES,
} Likeness;

static const char *drop_copy_number (const char *name, const char *separators) {
  gsize length = strlen (name);
  if (length <= COPY_NUMBER_LENGTH)
    return name;
  const char *suffix = name + length - COPY_NUMBER_LENGTH;
  if (!strchr (separators, suffix[0]) || strspn (suffix + 1, "0123456789") < COPY_NUMBER_LENGTH - 1)
    return name;
  return brres_name_intern (name, suffix - name);
}

const char *brres_name_without_copy_number (const char *name) {
  return drop_copy_number (name, ".");
}

static const char *get_key (const char *name, Likeness likeness) {
  if (likeness >= WITHOUT_COPY_NUMBER)
    name = brres_name_without_copy_number (name);
  if (likeness < WITHOUT_PUNCTUATION)
    return name;
  g_autofree char *plain =
      g_strcanon (g_strdup (name), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
  gsize length = strlen (plain);
  if (likeness == CUT_SHORT)
    length = MIN (length, BLENDER_NAME_LENGTH - COPY_NUMBER_LENGTH);
  return brres_name_intern (plain, (gssize) length);
}

typedef struct {
  const GPtrArray *names, *originals;
  guint *matches;
  gboolean *is_taken; /* by original */
} Matcher;

static void match_by (Matcher *matcher, Likeness likeness, gboolean takes) {
  /* Originals of one key form a chain, in their order. The table holds each head plus one. */
  g_autoptr (GHashTable) heads = g_hash_table_new (NULL, NULL);
  g_autofree guint *next = g_new0 (guint, matcher->originals->len + 1);
  for (guint i = matcher->originals->len; i > 0; i--) {
    if (takes && matcher->is_taken[i - 1])
      continue;
    gpointer key = (gpointer) get_key (matcher->originals->pdata[i - 1], likeness);
    next[i] = GPOINTER_TO_UINT (g_hash_table_lookup (heads, key));
    g_hash_table_insert (heads, key, GUINT_TO_POINTER (i));
  }
  for (guint i = 0; i < matcher->names->len; i++) {
    if (matcher->matches[i] != BRRES_NO_MATCH)
      continue;
    gpointer key = (gpointer) get_key (matcher->names->pdata[i], likeness);
    guint head = GPOINTER_TO_UINT (g_hash_table_lookup (heads, key));
    if (head == 0)
      continue;
    matcher->matches[i] = head - 1;
    matcher->is_taken[head - 1] = TRUE;
    if (takes)
      g_hash_table_insert (heads, key, GUINT_TO_POINTER (next[head]));
  }
}

guint *brres_match_names (const GPtrArray *names, const GPtrArray *originals, gboolean shares) {
  g_autofree gboolean *is_taken = g_new0 (gboolean, originals->len + 1);
  Matcher matcher = { names, originals, g_new (guint, names->len + 1), is_taken };
  for (guint i = 0; i < names->len; i++)
    matcher.matches[i] = BRRES_NO_MATCH;
  for (Likeness likeness = AS_IT_IS; likeness < N_LIKENESSES; likeness++)
    match_by (&matcher, likeness, TRUE);
  for (Likeness likeness = AS_IT_IS; shares && likeness < N_LIKENESSES; likeness++)
    match_by (&matcher, likeness, FALSE);
  return matcher.matches;
}

/* By name, the last number that was put after it. */
GHashTable *brres_names_new (const BrresGroup *group) {
  GHashTable *names = g_hash_table_new (NULL, NULL);
  for (guint entry = 1; group && entry < group->n_nodes; entry++)
    g_hash_table_insert (names, (gpointer) group->nodes[entry].name, NULL);
  return names;
}

const char *brres_names_claim (GHashTable *taken, const char *name, const char *fallback) {
  const char *stem = *name ? name : fallback;
  stem = brres_name_intern (stem, (gssize) MIN (strlen (stem), LONGEST_STEM));
  const char *tried = stem;
  while (g_hash_table_contains (taken, tried)) {
    guint number = MAX (GPOINTER_TO_UINT (g_hash_table_lookup (taken, stem)), 1) + 1;
    g_hash_table_insert (taken, (gpointer) stem, GUINT_TO_POINTER (number));
    g_autofree char *bytes = g_strdup_printf ("%s_%u", stem, number);
    tried = brres_name_intern (bytes, -1);
  }
  g_hash_table_insert (taken, (gpointer) tried, NULL);
  return tried;
}
