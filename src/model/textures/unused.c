/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/textures/unused.h"

#include "model/games/games.h"

/* What the textures of one file are used for. */
typedef struct {
  GHashTable *drawn_from; /* a set of the folders with a texture that a layer names */
  GHashTable *series;     /* a set of the numbered series of which a PAT0 names a member */
} Survey;

/* "Icon" for "Icon.007"; NULL for a name that does not end in a dot and a number. */
static char *get_series (const BrresItem *texture) {
  const char *name = brres_item_get_subfile_name (texture);
  const char *dot = strrchr (name, '.');
  if (!dot || !dot[1] || dot[1 + strspn (dot + 1, "0123456789")])
    return NULL;
  return g_strndup (name, dot - name);
}

static void survey_file (const Survey *survey, BrresTextureFinder *finder,
                         const BrresSnapshot *file) {
  g_autoptr (GPtrArray) textures = brres_item_get_textures (file->items);
  for (guint i = 0; i < textures->len; i++) {
    const BrresItem *texture = textures->pdata[i];
    const GArray *uses = brres_texture_finder_get_uses (finder, texture);
    gboolean is_in_pattern = FALSE;
    for (guint k = 0; k < uses->len; k++) {
      if (g_array_index (uses, BrresUse, k).kind == BRRES_USE_LAYER)
        g_hash_table_add (survey->drawn_from, (gpointer) texture->parent);
      else
        is_in_pattern = TRUE;
    }
    char *series = is_in_pattern ? get_series (texture) : NULL;
    if (series)
      g_hash_table_add (survey->series, series);
  }
}

static gboolean may_be_fetched (const Survey *survey, const BrresItem *texture) {
  g_autofree char *series = get_series (texture);
  return !g_hash_table_contains (survey->drawn_from, texture->parent) ||
         brres_games_find_cosmetic (brres_item_get_subfile_name (texture), NULL) ||
         (series && g_hash_table_contains (survey->series, series));
}

static gsize measure (BrresTextureFinder *finder, const BrresItem *item) {
  BrresTexture texture;
  BrresTextureWithPalette items = brres_texture_finder_find (finder, (BrresTarget){ item, 0 });
  if (!brres_texture_with_palette_read (items, &texture, NULL))
    return 0;
  return texture.pixels.size + texture.colours.size;
}

GArray *brres_list_unused_textures (BrresTextureFinder *finder, const BrresItem *holder) {
  GArray *unused = g_array_new (FALSE, FALSE, sizeof (BrresUnusedTexture));
  g_autoptr (GPtrArray) textures = brres_item_get_textures (holder);
  g_autoptr (GHashTable) series = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) drawn_from = g_hash_table_new (NULL, NULL);
  const Survey survey = { drawn_from, series };
  survey_file (&survey, finder, holder->snapshot);
  for (guint i = 0; i < textures->len; i++) {
    const BrresItem *texture = textures->pdata[i];
    if (brres_texture_finder_get_uses (finder, texture)->len > 0)
      continue;
    BrresUnusedTexture entry = { texture, measure (finder, texture),
                                 may_be_fetched (&survey, texture) };
    g_array_append_val (unused, entry);
  }
  return unused;
}
