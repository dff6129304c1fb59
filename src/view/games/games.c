/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/games/games.h"

#include "model/games/minimap.h"
#include "view/games/minimap-dialog.h"
#include "view/widgets/actions.h"

/* The minimap that is shown, or else the nearest in the same file; or NULL. */
static const BrresItem *find_minimap (BrresWindow *window) {
  const BrresItem *minimap = NULL;
  for (const BrresItem *item = brres_view_get_item (brres_window_get_view (window));
       item && !minimap; item = item->parent)
    minimap = brres_item_find_minimap (item);
  return minimap;
}

static void set_corners (BrresWindow *window) {
  brres_minimap_dialog_run (window, find_minimap (window));
}

static void update_actions (BrresWindow *window, guint changes) {
  const BrresItem *item = brres_view_get_item (brres_window_get_view (window));
  if (changes & (BRRES_VIEW_FILES | BRRES_VIEW_ITEM))
    brres_action_set_enabled (G_ACTION_MAP (window), "minimap-corners",
                              item && brres_item_find_minimap (item->snapshot->items));
}

void brres_games_install (BrresWindow *window) {
  static const BrresAction action = BRRES_ACTION ("minimap-corners", set_corners, NULL);
  brres_actions_add (G_ACTION_MAP (window), &action, 1, window);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_actions), window);
  update_actions (window, BRRES_VIEW_FILES);
}
