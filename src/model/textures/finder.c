/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/textures/finder.h"

#include "base/name.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>

/* The palettes of one BRRES. */
typedef struct {
  GHashTable *by_name; /* interned */
  GHashTable *by_core; /* NULL for a core that several have. Made when first needed */
} Palettes;

struct BrresTextureFinder {
  BrresBindings *bindings;
  GPtrArray *snapshots; /* to make the bindings from; NULL if they were given, or are not wanted */
  GArray *choices;
  BrresUses *uses;
  GHashTable *palettes; /* by BRRES, its Palettes */
};

static void free_palettes (gpointer data) {
  Palettes *palettes = data;
  g_hash_table_unref (palettes->by_name);
  g_clear_pointer (&palettes->by_core, g_hash_table_unref);
  g_free (palettes);
}

BrresTextureFinder *brres_texture_finder_new (const BrresBindings *bindings, GArray *choices) {
  BrresTextureFinder *finder = g_new0 (BrresTextureFinder, 1);
  finder->bindings = bindings ? brres_bindings_ref (bindings) : NULL;
  finder->choices = choices ? g_array_ref (choices) : NULL;
  finder->palettes = g_hash_table_new_full (NULL, NULL, NULL, free_palettes);
  return finder;
}

BrresTextureFinder *brres_texture_finder_new_for_files (const GPtrArray *snapshots,
                                                        GArray *choices) {
  BrresTextureFinder *finder = brres_texture_finder_new (NULL, choices);
  finder->snapshots = brres_snapshots_copy (snapshots);
  return finder;
}

void brres_texture_finder_free (BrresTextureFinder *finder) {
  g_hash_table_unref (finder->palettes);
  g_clear_pointer (&finder->uses, brres_uses_free);
  g_clear_pointer (&finder->choices, g_array_unref);
  g_clear_pointer (&finder->bindings, brres_bindings_unref);
  g_clear_pointer (&finder->snapshots, g_ptr_array_unref);
  g_free (finder);
}

gboolean brres_texture_finder_is_for (const BrresTextureFinder *finder,
                                      const BrresBindings *bindings) {
  return bindings && finder->bindings == bindings;
}

static const BrresBindings *get_bindings (BrresTextureFinder *finder) {
  if (!finder->bindings && finder->snapshots)
    finder->bindings = brres_bindings_new (finder->snapshots);
  return finder->bindings;
}

static const BrresUses *get_all_uses (BrresTextureFinder *finder) {
  if (!finder->uses)
    finder->uses = brres_uses_new (get_bindings (finder));
  return finder->uses;
}

const GArray *brres_texture_finder_get_uses (BrresTextureFinder *finder, const BrresItem *used) {
  return brres_uses_get (get_all_uses (finder), used);
}

static Palettes *get_palettes (BrresTextureFinder *finder, const BrresItem *item) {
  const BrresItem *archive = brres_item_get_archive (item);
  Palettes *palettes = g_hash_table_lookup (finder->palettes, archive);
  if (palettes)
    return palettes;
  palettes = g_new0 (Palettes, 1);
  palettes->by_name = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) all = brres_item_get_palettes_nearby (item);
  for (guint i = 0; i < all->len; i++) {
    BrresTarget target = brres_item_as_target (all->pdata[i]);
    const char *name = brres_target_get_name (target);
    /* Of duplicates, the one that look-ups reach counts. */
    if (!g_hash_table_contains (palettes->by_name, name) ||
        brres_group_find_name (target.item->group, name) == target.entry)
      g_hash_table_insert (palettes->by_name, (gpointer) name, all->pdata[i]);
  }
  g_hash_table_insert (finder->palettes, (gpointer) archive, palettes);
  return palettes;
}

const BrresItem *brres_texture_finder_find_palette_named (BrresTextureFinder *finder,
                                                          const BrresItem *item, const char *name) {
  return g_hash_table_lookup (get_palettes (finder, item)->by_name, name);
}

gboolean brres_palette_choice_parse (BrresPaletteChoice *choice, const BrresItem *texture,
                                     const char *text, GError **error) {
  g_autofree char *name = brres_name_from_text (text, error);
  if (!name)
    return FALSE;
  g_autofree char *what = brres_target_describe (brres_item_as_target (texture));
  if (!brres_texture_is_paletted (texture->part))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The %s takes no palette"), what);
  g_autoptr (BrresTextureFinder) finder = brres_texture_finder_new (NULL, NULL);
  const BrresItem *palette =
      brres_texture_finder_find_palette_named (finder, texture, brres_name_intern (name, -1));
  if (!palette) {
    g_autofree char *shown = brres_name_to_text (name);
    return brres_fail (error, BRRES_ERROR_PATH, _ ("The BRRES of the %s has no palette “%s”"), what,
                       shown);
  }
  *choice = (BrresPaletteChoice){ texture->uid, palette->uid };
  return TRUE;
}

static const BrresItem *find_chosen (const BrresTextureFinder *finder, const BrresItem *texture) {
  for (guint i = 0; finder->choices && i < finder->choices->len; i++) {
    BrresPaletteChoice choice = g_array_index (finder->choices, BrresPaletteChoice, i);
    if (choice.texture == texture->uid)
      return brres_snapshot_find (texture->snapshot, choice.palette);
  }
  return NULL;
}

/* Where uses disagree, a palette of the texture's name wins, and otherwise the first. */
static const BrresItem *find_paired (BrresTextureFinder *finder, const BrresItem *texture) {
  if (!get_bindings (finder))
    return NULL;
  const GArray *uses = brres_texture_finder_get_uses (finder, texture);
  const BrresItem *first = NULL;
  for (guint i = 0; i < uses->len; i++) {
    const BrresUse *use = &g_array_index (uses, BrresUse, i);
    if (!use->items.palette || use->is_undecided)
      continue;
    if (use->palette_name == use->texture_name)
      return use->items.palette;
    if (!first)
      first = use->items.palette;
  }
  return first;
}

/* A palette of the texture's name in another BRRES, which has no such texture of its own. */
static const BrresItem *find_namesake_elsewhere (BrresTextureFinder *finder,
                                                 const BrresItem *texture) {
  const BrresBindings *bindings = get_bindings (finder);
  if (!bindings)
    return NULL;
  const char *name = brres_item_get_subfile_name (texture);
  BrresBearers all = brres_bindings_get_bearers_within (bindings, BRRES_NAMES_PALETTE, name, NULL);
  for (guint i = 0; i < all.count; i++) {
    const BrresItem *archive = brres_item_get_archive (all.targets[i].item);
    if (brres_scope_sees (texture->snapshot, archive->snapshot) &&
        !brres_bindings_get_bearers_within (bindings, BRRES_NAMES_TEXTURE, name, archive).count)
      return brres_target_get_part (all.targets[i]);
  }
  return NULL;
}

/* A name in lower case, without punctuation and without the words that only say what it names. */
static char *get_core (const char *name) {
  static const char *const kinds[] = { "tex",     "texture", "pl",   "pal", "plt",
                                       "palette", "tlut",    "clut", NULL };
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_auto (GStrv) words = g_strsplit_set (lower, "_.- ", -1);
  GString *core = g_string_new (NULL);
  for (guint i = 0; words[i]; i++)
    if (!g_strv_contains (kinds, words[i]))
      g_string_append (core, words[i]);
  return g_string_free (core, FALSE);
}

static GHashTable *index_by_core (GHashTable *by_name) {
  GHashTable *by_core = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GHashTableIter iter;
  gpointer name;
  gpointer palette;
  g_hash_table_iter_init (&iter, by_name);
  while (g_hash_table_iter_next (&iter, &name, &palette)) {
    char *core = get_core (name);
    g_hash_table_insert (by_core, core, g_hash_table_contains (by_core, core) ? NULL : palette);
  }
  return by_core;
}

static const BrresItem *find_evident_match (BrresTextureFinder *finder, const BrresItem *texture) {
  Palettes *palettes = get_palettes (finder, texture);
  if (!palettes->by_core)
    palettes->by_core = index_by_core (palettes->by_name);
  g_autofree char *core = get_core (brres_item_get_subfile_name (texture));
  return g_hash_table_lookup (palettes->by_core, core);
}

static const BrresItem *find_palette (BrresTextureFinder *finder, const BrresItem *texture) {
  const BrresItem *palette = find_chosen (finder, texture);
  if (!palette)
    palette = find_paired (finder, texture);
  if (!palette)
    palette = brres_texture_finder_find_palette_named (finder, texture,
                                                       brres_item_get_subfile_name (texture));
  if (!palette)
    palette = find_namesake_elsewhere (finder, texture);
  return palette ? palette : find_evident_match (finder, texture);
}

static BrresTextureWithPalette add_palette (BrresTextureFinder *finder, const BrresItem *texture) {
  gboolean needs_one = texture && brres_texture_is_paletted (texture->part);
  return (BrresTextureWithPalette){ texture, needs_one ? find_palette (finder, texture) : NULL };
}

BrresTextureWithPalette brres_texture_finder_find (BrresTextureFinder *finder, BrresTarget target) {
  gboolean is_reference = target.entry && target.item->group->kind == BRRES_GROUP_TEXTURE_LINKS;
  if (!is_reference || !get_bindings (finder))
    return add_palette (finder, brres_target_get_texture (target));
  const BrresBinding *binding = brres_bindings_find_own (finder->bindings, target);
  if (!binding || binding->n_targets == 0)
    return (BrresTextureWithPalette){ 0 };
  return add_palette (
      finder, brres_target_get_part (brres_binding_get_target (finder->bindings, binding, 0)));
}

BrresTextureWithPalette brres_texture_finder_find_for_layer (BrresTextureFinder *finder,
                                                             BrresTarget material,
                                                             const BrresLayer *layer) {
  const BrresUses *uses = get_all_uses (finder);
  BrresTextureWithPalette items = {
    brres_uses_resolve (uses, material.item, BRRES_NAMES_TEXTURE, layer->texture),
    brres_uses_resolve (uses, material.item, BRRES_NAMES_PALETTE, layer->palette),
  };
  return items.palette ? items : add_palette (finder, items.texture);
}

BrresTextureWithPalette brres_texture_finder_find_nearest (BrresTextureFinder *finder,
                                                           const BrresItem *model,
                                                           const char *name) {
  if (!get_bindings (finder))
    return (BrresTextureWithPalette){ 0 };
  for (const BrresItem *holder = model;; holder = holder->parent) {
    BrresBearers bearers = brres_bindings_get_bearers_within (get_bindings (finder),
                                                              BRRES_NAMES_TEXTURE, name, holder);
    for (guint i = 0; i < bearers.count; i++)
      if (brres_scope_sees (model->snapshot, bearers.targets[i].item->snapshot))
        return brres_texture_finder_find (finder, bearers.targets[i]);
    if (!holder)
      return (BrresTextureWithPalette){ 0 };
  }
}
