/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/state/texture-selection.h"

#define STATE_KEY "brres-textures"

typedef struct {
  GArray *choices;
  BrresTextureFinder *finder;
} State;

static void free_state (gpointer data) {
  State *state = data;
  g_clear_pointer (&state->finder, brres_texture_finder_free);
  g_array_unref (state->choices);
  g_free (state);
}

static State *get_state (BrresView *view) {
  State *state = g_object_get_data (G_OBJECT (view), STATE_KEY);
  if (!state) {
    state = g_new0 (State, 1);
    state->choices = g_array_new (FALSE, FALSE, sizeof (BrresPaletteChoice));
    g_object_set_data_full (G_OBJECT (view), STATE_KEY, state, free_state);
  }
  return state;
}

/* A finder without bindings keeps no snapshot alive, so what it has cached cannot be kept. */
BrresTextureFinder *brres_view_get_finder (BrresView *view) {
  State *state = get_state (view);
  const BrresBindings *bindings = brres_view_get_bindings (view);
  if (state->finder && !brres_texture_finder_is_for (state->finder, bindings))
    g_clear_pointer (&state->finder, brres_texture_finder_free);
  if (!state->finder)
    state->finder = brres_texture_finder_new (bindings, state->choices);
  return state->finder;
}

GArray *brres_view_get_palette_choices (BrresView *view) {
  return get_state (view)->choices;
}

void brres_view_choose_palette (BrresView *view, BrresPaletteChoice choice) {
  GArray *choices = brres_view_get_palette_choices (view);
  for (guint i = choices->len; i-- > 0;)
    if (g_array_index (choices, BrresPaletteChoice, i).texture == choice.texture)
      g_array_remove_index_fast (choices, i);
  g_array_append_val (choices, choice);
  g_signal_emit_by_name (view, "changed", BRRES_VIEW_ANALYSIS);
}

BrresTextureWithPalette brres_view_find_texture (BrresView *view, BrresTarget target) {
  return brres_texture_finder_find (brres_view_get_finder (view), target);
}

BrresTextureWithPalette brres_view_get_texture (BrresView *view) {
  return brres_view_find_texture (view, brres_view_get_target (view));
}

gboolean brres_view_has_paletted_texture (BrresView *view) {
  const BrresItem *texture = brres_view_get_texture (view).texture;
  return texture && brres_texture_is_paletted (texture->part);
}

gboolean brres_view_has_layers (BrresView *view) {
  g_autoptr (GArray) layers = brres_material_get_layers (brres_view_get_target (view));
  return layers->len > 0 && brres_view_get_analysis (view);
}

const BrresItem *brres_view_find_texture_holder (BrresView *view) {
  const BrresItem *item = brres_view_get_item (view);
  const BrresItem *archive = item ? brres_item_get_archive (item) : NULL;
  if (!archive || !archive->group)
    return NULL;
  for (guint entry = 1; entry < archive->group->n_nodes; entry++)
    if (brres_item_lists_textures (brres_target_get_part ((BrresTarget){ archive, entry })))
      return brres_target_get_part ((BrresTarget){ archive, entry });
  return archive;
}

const BrresItem *brres_view_find_gallery (BrresView *view) {
  const BrresItem *item = brres_view_get_item (view);
  if (!item || brres_item_lists_textures (item))
    return item;
  const BrresItem *holder = brres_view_find_texture_holder (view);
  if (brres_item_lists_textures (holder))
    return holder;
  const BrresSnapshot *file = item->snapshot;
  for (item = file->items; item < file->items + file->n_items; item++)
    if (!item->is_section && brres_item_lists_textures (item))
      return item;
  return NULL;
}
