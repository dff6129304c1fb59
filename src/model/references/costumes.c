/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/references/costumes.h"

#include "model/games/games.h"

gboolean brres_model_is_shadow (const BrresItem *item) {
  return brres_games_is_shadow_model (
      brres_target_get_name (brres_item_as_target (brres_item_get_part (item))));
}

const BrresItem *brres_costume_find_bones (const BrresSnapshot *file) {
  const BrresItem *best = NULL;
  if (file->scope.role != BRRES_FILE_COSTUME)
    return NULL;
  for (const BrresItem *item = file->items; item < file->items + file->n_items; item++) {
    gboolean is_skeleton =
        item->group && item->group->kind == BRRES_GROUP_BONES && !item->part->opaque;
    if (is_skeleton && (!best || item->group->n_nodes > best->group->n_nodes) &&
        !brres_model_is_shadow (item))
      best = item;
  }
  return best;
}

int brres_costume_compare_names (const char *a, const char *b) {
  int order = g_ascii_strcasecmp (a, b);
  return order != 0 ? order : strcmp (a, b);
}
