/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/edit/actions.h"

#include "view/state/texture-selection.h"
#include "view/textures/edit/bulk.h"
#include "view/textures/edit/layer-dialog.h"
#include "view/textures/edit/layers-panel.h"
#include "view/textures/edit/palette-dialog.h"
#include "view/textures/edit/replace.h"
#include "view/textures/edit/smash-dialog.h"
#include "view/widgets/actions.h"

static void set_layer (BrresWindow *window) {
  brres_layer_dialog_run (window, 0);
}

static void update_actions (BrresWindow *window) {
  GActionMap *map = G_ACTION_MAP (window);
  BrresView *view = brres_window_get_view (window);
  brres_action_set_enabled (map, "choose-palette", brres_view_has_paletted_texture (view));
  brres_action_set_enabled (map, "set-layer", brres_view_has_layers (view));
  brres_action_set_enabled (map, "smash-textures",
                            brres_view_get_item (view) &&
                                brres_target_get_texture (brres_view_get_target (view)));
}

void brres_texture_edits_install (BrresWindow *window) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("choose-palette", brres_palette_dialog_run, "<Primary><Alt>j"),
    BRRES_ACTION ("set-layer", set_layer, "<Primary><Alt>y"),
    BRRES_ACTION ("smash-textures", brres_smash_dialog_run, "<Primary><Alt>c"),
  };
  brres_window_add_details (window, brres_layers_panel_new (window));
  brres_actions_add (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  brres_replace_image_install (window);
  brres_bulk_install (window);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_actions), window);
  update_actions (window);
}
