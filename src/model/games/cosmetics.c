/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Numbered series of textures, and the texture that a new one should be like. */

#include "format/brres/tex0/texture.h"
#include "model/games/profile.h"

enum {
  MAX_DIGITS = 6,
};

/* 7 for "InfStc.001": the length up to its number. 0 for a name that does not end in a dot and one.
 */
static gsize measure_series (const char *name, guint *number) {
  const char *dot = strrchr (name, '.');
  gsize n_digits = dot ? strspn (dot + 1, G_CSET_DIGITS) : 0;
  if (n_digits == 0 || n_digits > MAX_DIGITS || dot[1 + n_digits])
    return 0;
  if (number)
    *number = (guint) g_ascii_strtoull (dot + 1, NULL, 10);
  return dot + 1 - name;
}

const BrresCosmetic *brres_games_find_cosmetic (const char *name, guint *number) {
  gsize length = measure_series (name, number);
  for (const BrresGameProfile *const *profile = brres_profiles; length && *profile; profile++)
    for (const BrresCosmetic *kind = (*profile)->cosmetics; kind && kind->series; kind++)
      if (strlen (kind->series) == length - 1 && strncmp (kind->series, name, length - 1) == 0)
        return kind;
  return NULL;
}

static gboolean is_known_container (const BrresPart *root) {
  for (const BrresGameProfile *const *profile = brres_profiles; *profile; profile++)
    if ((*profile)->container != BRRES_PART_RAW && (*profile)->container == root->kind)
      return TRUE;
  return FALSE;
}

/* How little a texture suits as the example, where 0 is best; G_MAXUINT64 for not at all. */
static guint64 rate (const BrresItem *texture, const char *name, guint width, guint height) {
  const char *its_name = brres_target_get_name (brres_item_as_target (texture));
  guint number = 0;
  guint its_number = 0;
  gsize length = measure_series (name, &number);
  gboolean is_same_series = length && measure_series (its_name, &its_number) == length &&
                            strncmp (name, its_name, length) == 0;
  gboolean is_cosmetic = brres_games_find_cosmetic (its_name, NULL) != NULL;
  BrresTexture stored;
  if (!(is_cosmetic || (is_same_series && is_known_container (texture->snapshot->root))) ||
      !brres_texture_read (&stored, texture->part, NULL, NULL))
    return G_MAXUINT64;
  gboolean is_same_size = stored.encoding.width == width && stored.encoding.height == height;
  if (!is_same_series)
    return is_same_size ? G_MAXUINT64 - 1 : G_MAXUINT64;
  /* A costume is added behind its fighter's others, so the lower number wins a tie. */
  guint64 distance =
      its_number <= number ? 2 * (number - its_number) : 2 * (its_number - number) + 1;
  return is_same_size ? distance : G_MAXUINT32 + distance;
}

const BrresItem *brres_games_find_neighbour (const GPtrArray *textures, const char *name,
                                             guint width, guint height) {
  const BrresItem *best = NULL;
  guint64 least = G_MAXUINT64;
  for (guint i = 0; i < textures->len; i++) {
    guint64 rating = rate (textures->pdata[i], name, width, height);
    if (rating < least) {
      least = rating;
      best = textures->pdata[i];
    }
  }
  return best;
}
