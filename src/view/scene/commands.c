/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/commands.h"

#include "view/widgets/actions.h"
#include "view/widgets/context-menu.h"

#include <glib/gi18n.h>

#define MENU_KEY "preview-menu"

static void zoom_in (BrresModelArea *area) {
  brres_camera_controller_zoom (brres_model_area_get_controller (area), 1);
}

static void zoom_out (BrresModelArea *area) {
  brres_camera_controller_zoom (brres_model_area_get_controller (area), -1);
}

static void step_back (BrresTransport *transport) {
  brres_transport_step (transport, -1);
}

static void step_on (BrresTransport *transport) {
  brres_transport_step (transport, 1);
}

static void skip_back (BrresTransport *transport) {
  brres_transport_skip (transport, -1);
}

static void skip_on (BrresTransport *transport) {
  brres_transport_skip (transport, 1);
}

static void change_skeleton (BrresModelArea *area, GVariant *shown) {
  brres_model_area_set_shows_skeleton (area, g_variant_get_boolean (shown));
}

static void change_plain (BrresModelArea *area, GVariant *is_plain) {
  brres_model_area_set_plain (area, g_variant_get_boolean (is_plain));
}

static void change_hidden (BrresPreviewPage *page, GVariant *shown) {
  brres_preview_page_set_shows_hidden (page, g_variant_get_boolean (shown));
}

static const BrresAction looking[] = {
  BRRES_ACTION ("preview-frame-all", brres_model_area_frame_all, NULL),
  BRRES_ACTION ("preview-frame-selection", brres_model_area_frame_selection, NULL),
  BRRES_ACTION ("preview-zoom-in", zoom_in, NULL),
  BRRES_ACTION ("preview-zoom-out", zoom_out, NULL),
};
static const BrresAction choosing[] = {
  BRRES_ACTION ("preview-choose", brres_transport_offer_animations, NULL),
  BRRES_ACTION ("preview-skip-back", skip_back, NULL),
  BRRES_ACTION ("preview-skip-on", skip_on, NULL),
};
static const BrresAction playing[] = {
  BRRES_ACTION ("preview-play", brres_transport_toggle_playing, NULL),
  BRRES_ACTION ("preview-step-back", step_back, NULL),
  BRRES_ACTION ("preview-step-on", step_on, NULL),
};
static const BrresAction waiting[] = {
  BRRES_ACTION ("preview-cancel", brres_preview_page_cancel, NULL),
  BRRES_ACTION ("preview-load", brres_preview_page_load, NULL),
};
static const BrresAction listing =
    BRRES_ACTION ("preview-failures", brres_preview_page_focus_failures, NULL);

static void update_actions (BrresPreviewPage *page, GActionMap *map) {
  BrresPreviewState state = brres_preview_page_get_state (page);
  const BrresPose *pose =
      gtk_widget_get_mapped (GTK_WIDGET (page)) ? brres_preview_page_get_pose (page) : NULL;
  brres_actions_set_enabled (map, looking, G_N_ELEMENTS (looking), pose != NULL);
  brres_actions_set_enabled (map, choosing, G_N_ELEMENTS (choosing),
                             pose && pose->preview->animations->len > 0);
  brres_actions_set_enabled (map, playing, G_N_ELEMENTS (playing),
                             pose && pose->preview->animation);
  brres_action_set_enabled (map, listing.name, pose && pose->preview->failures->len > 0);
  brres_action_set_enabled (map, "preview-cancel", state == BRRES_PREVIEW_LOADING);
  brres_action_set_enabled (map, "preview-load", state == BRRES_PREVIEW_CANCELLED);
  brres_action_set_enabled (map, "preview-skeleton", pose != NULL);
  brres_action_set_enabled (map, "preview-plain", pose != NULL);
  brres_action_set_enabled (map, "preview-hidden", pose != NULL);
}

/* Plain keys cannot be the window's shortcuts, so the page looks them up in its menu. */
static gboolean activate_by_key (GtkWidget *page, guint key, GMenuModel *section) {
  for (int i = 0; i < g_menu_model_get_n_items (section); i++) {
    g_autofree char *name = NULL;
    g_autofree char *action = NULL;
    if (g_menu_model_get_item_attribute (section, i, "accel", "s", &name) &&
        gdk_keyval_from_name (name) == key &&
        g_menu_model_get_item_attribute (section, i, G_MENU_ATTRIBUTE_ACTION, "s", &action)) {
      g_action_group_activate_action (G_ACTION_GROUP (gtk_widget_get_toplevel (page)),
                                      action + strlen ("win."), NULL);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean on_key_press (GtkWidget *page, const GdkEventKey *event, GMenuModel *menu) {
  guint key = gdk_keyval_to_lower (event->keyval);
  if (event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK))
    return GDK_EVENT_PROPAGATE;
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++) {
    g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
    if (activate_by_key (page, key, section))
      return GDK_EVENT_STOP;
  }
  return GDK_EVENT_PROPAGATE;
}

void brres_preview_reserve_commands (BrresWindow *window) {
  static const BrresAction toggles[] = { { .name = "preview-skeleton" },
                                         { .name = "preview-plain" },
                                         { .name = "preview-hidden" } };
  GActionMap *map = G_ACTION_MAP (window);
  brres_actions_reserve (map, looking, G_N_ELEMENTS (looking));
  brres_actions_reserve (map, choosing, G_N_ELEMENTS (choosing));
  brres_actions_reserve (map, playing, G_N_ELEMENTS (playing));
  brres_actions_reserve (map, waiting, G_N_ELEMENTS (waiting));
  brres_actions_reserve (map, &listing, 1);
  brres_actions_reserve (map, toggles, G_N_ELEMENTS (toggles));
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/brres/scene/menu.ui");
  GObject *menu = gtk_builder_get_object (builder, "menu");
  g_object_set_data_full (G_OBJECT (window), MENU_KEY, g_object_ref (menu), g_object_unref);
  brres_window_add_menu (window, _ ("_3D View"), G_MENU_MODEL (menu));
}

void brres_preview_add_commands (BrresWindow *window, BrresPreviewPage *page) {
  GActionMap *map = G_ACTION_MAP (window);
  BrresModelArea *area = brres_preview_page_get_area (page);
  BrresTransport *transport = brres_preview_page_get_transport (page);
  brres_actions_add (map, looking, G_N_ELEMENTS (looking), area);
  brres_actions_add (map, choosing, G_N_ELEMENTS (choosing), transport);
  brres_actions_add (map, playing, G_N_ELEMENTS (playing), transport);
  brres_actions_add (map, waiting, G_N_ELEMENTS (waiting), page);
  brres_actions_add (map, &listing, 1, page);
  brres_action_add_with_state (map, "preview-skeleton", g_variant_new_boolean (TRUE),
                               G_CALLBACK (change_skeleton), area);
  brres_action_add_with_state (map, "preview-plain", g_variant_new_boolean (FALSE),
                               G_CALLBACK (change_plain), area);
  brres_action_add_with_state (map, "preview-hidden", g_variant_new_boolean (FALSE),
                               G_CALLBACK (change_hidden), page);
  g_signal_connect_object (page, "changed", G_CALLBACK (update_actions), map, G_CONNECT_DEFAULT);
  update_actions (page, map);

  GMenuModel *menu = g_object_get_data (G_OBJECT (window), MENU_KEY);
  brres_context_menu_set_model (GTK_WIDGET (area), menu);
  g_signal_connect_object (page, "key-press-event", G_CALLBACK (on_key_press), menu,
                           G_CONNECT_DEFAULT);
}
