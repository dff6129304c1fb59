/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/navigate.h"

#include "view/widgets/actions.h"

/* An entry that leads to further groups opens; any other is looked up. */
static void open_entry (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  const BrresItem *part = brres_target_get_part (brres_view_get_target (view));
  if (part && part->group)
    brres_view_go_to (view, (BrresTarget){ part, 0 });
  else if (part && part->part->groups->len > 0)
    brres_view_enter (view, part);
  else
    brres_activate_action (GTK_WIDGET (window), "trace-entry");
}

static void go_up (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  const BrresItem *item = brres_view_get_item (view);
  BrresTarget in_folder = brres_item_as_target (item);
  brres_view_go_to (view,
                    in_folder.entry ? in_folder : (BrresTarget){ item->parent, item->owner_entry });
}

static void update_actions (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  const BrresItem *item = brres_view_get_item (view);
  brres_action_set_enabled (G_ACTION_MAP (window), "open-entry", brres_view_get_cursor (view) > 0);
  brres_action_set_enabled (G_ACTION_MAP (window), "go-up", item && item->parent);
}

void brres_navigate_install (BrresWindow *window) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("open-entry", open_entry, "<Alt>Down"),
    BRRES_ACTION ("go-up", go_up, "<Alt>Up"),
  };
  brres_actions_add (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_actions), window);
  update_actions (window);
}
