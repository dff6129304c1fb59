/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/selection.h"

BrresLook brres_view_find_look (BrresView *view, BrresTarget target) {
  const BrresAnalysis *analysis = brres_view_get_analysis (view);
  return brres_look_find (analysis ? analysis->bindings : NULL, target);
}

BrresLook brres_view_get_look (BrresView *view) {
  return brres_view_find_look (view, brres_view_get_target (view));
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
