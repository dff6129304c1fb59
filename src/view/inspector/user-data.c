/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/inspector/user-data.h"

#include "model/edit/user-data/user-items.h"
#include "view/actions/forms.h"
#include "view/widgets/actions.h"

static void ask_for_name (BrresWindow *window, GPtrArray *edits) {
  brres_name_editor_start (brres_window_get_editor (window), BRRES_EDIT_ADD, edits->pdata[0], "");
}

/* There may be no group yet to type a name into, so the item comes first and is then renamed. */
static void add_and_rename (BrresWindow *window, GPtrArray *edits) {
  if (brres_perform_all (GTK_WINDOW (window), brres_window_get_view (window), edits,
                         BRRES_REVIEW_NEVER) &&
      edits->len == 1)
    brres_activate_action (GTK_WIDGET (window), "rename");
}

static void add_user_data (BrresWindow *window) {
  if (!brres_window_commit_fields (window))
    return;
  g_autoptr (GPtrArray) edits = brres_edits_for_selection (window, &brres_add_user_data_edit);
  brres_window_run_form (window, edits, add_and_rename);
}

static void update_action (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  brres_action_set_enabled (G_ACTION_MAP (window), "add-user-data",
                            brres_view_get_item (view) && !brres_view_shows_draft (view) &&
                                brres_can_have_user_data (NULL, brres_view_get_target (view)));
}

void brres_user_data_install (BrresWindow *window) {
  static const BrresAction action = BRRES_ACTION ("add-user-data", add_user_data, NULL);
  brres_actions_add (G_ACTION_MAP (window), &action, 1, window);
  brres_window_set_form (window, &brres_add_user_item_edit, ask_for_name);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_action), window);
  update_action (window);
}
