/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/textures/png-names.h"

#include "model/textures/export.h"

char *brres_texture_get_png_name (const BrresItem *texture) {
  g_autofree char *stem = brres_extract_get_stem (texture);
  return g_strconcat (stem, ".png", NULL);
}

/* The path from `holder` down to a BRRES, as one name. */
static char *name_archive (const BrresItem *archive, const BrresItem *holder) {
  GString *text = g_string_new (NULL);
  for (const BrresItem *item = archive; item && item != holder; item = item->parent) {
    g_autofree char *stem = *item->name ? brres_extract_get_stem (item) : NULL;
    if (stem && text->len > 0)
      g_string_prepend_c (text, '+');
    if (stem)
      g_string_prepend (text, stem);
  }
  if (text->len == 0)
    g_string_append (text, "textures");
  return g_string_free (text, FALSE);
}

static void clear_name (gpointer data) {
  g_free (((BrresPngName *) data)->subfolder);
  g_free (((BrresPngName *) data)->file);
}

GArray *brres_list_png_names (const BrresItem *holder) {
  GArray *names = g_array_new (FALSE, FALSE, sizeof (BrresPngName));
  g_array_set_clear_func (names, clear_name);
  g_autoptr (GPtrArray) list = brres_item_get_textures (holder);
  const BrresItem *const *textures = (const BrresItem *const *) list->pdata;
  gboolean are_neighbours = TRUE;
  for (guint i = 1; i < list->len; i++)
    are_neighbours &= textures[i]->parent == textures[0]->parent;
  g_autoptr (GHashTable) subfolders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *subfolder = g_strdup ("");
  for (guint i = 0; i < list->len; i++) {
    if (!are_neighbours && (i == 0 || textures[i]->parent != textures[i - 1]->parent)) {
      g_autofree char *wanted = name_archive (brres_item_get_archive (textures[i]), holder);
      g_free (subfolder);
      subfolder = brres_extract_claim_name (wanted, subfolders);
      g_hash_table_remove_all (files);
    }
    g_autofree char *wanted = brres_texture_get_png_name (textures[i]);
    BrresPngName name = { textures[i], g_strdup (subfolder),
                          brres_extract_claim_name (wanted, files) };
    g_array_append_val (names, name);
  }
  return names;
}
