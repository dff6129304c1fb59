/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/commands.h"

#include "view/widgets/actions.h"
#include "view/widgets/context-menu.h"

#include <glib/gi18n.h>

#define MENU_KEY "preview-menu"
#define LEVEL_KEY "preview-shows-level"

static const char *const tool_names[] = {
  [BRRES_TOOL_SELECT] = "select",
  [BRRES_TOOL_MOVE] = "move",
  [BRRES_TOOL_ROTATE] = "rotate",
  [BRRES_TOOL_SCALE] = "scale",
};

static GActionMap *get_actions (BrresPreviewPage *page) {
  return G_ACTION_MAP (gtk_widget_get_toplevel (GTK_WIDGET (page)));
}

/* The camera */

static void zoom_in (BrresModelArea *area) {
  brres_camera_controller_zoom (brres_model_area_get_controller (area), 1);
}

static void zoom_out (BrresModelArea *area) {
  brres_camera_controller_zoom (brres_model_area_get_controller (area), -1);
}

static void look_from_front (BrresModelArea *area) {
  brres_camera_controller_look_from (brres_model_area_get_controller (area), BRRES_SIDE_FRONT);
}

static void look_from_side (BrresModelArea *area) {
  brres_camera_controller_look_from (brres_model_area_get_controller (area), BRRES_SIDE_RIGHT);
}

static void look_from_top (BrresModelArea *area) {
  brres_camera_controller_look_from (brres_model_area_get_controller (area), BRRES_SIDE_TOP);
}

static void change_flying (BrresPreviewPage *page, GVariant *is_flying) {
  brres_preview_page_set_flying (page, g_variant_get_boolean (is_flying));
}

/* Animations */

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

/* What is shown */

static void change_skeleton (BrresModelArea *area, GVariant *shown) {
  brres_model_area_set_shows_skeleton (area, g_variant_get_boolean (shown));
}

static void change_plain (BrresModelArea *area, GVariant *is_plain) {
  brres_model_area_set_plain (area, g_variant_get_boolean (is_plain));
}

static void change_hidden (BrresPreviewPage *page, GVariant *shown) {
  brres_preview_page_set_shows_hidden (page, g_variant_get_boolean (shown));
}

static void change_others (BrresPreviewPage *page, GVariant *shown) {
  brres_preview_page_set_shows_others (page, g_variant_get_boolean (shown));
}

static void change_isolation (BrresPreviewPage *page, GVariant *isolates) {
  brres_preview_page_set_isolates (page, g_variant_get_boolean (isolates));
}

static void go_to_object (BrresPreviewPage *page) {
  brres_preview_page_go_to_surface_part (page, "object");
}

static void go_to_material (BrresPreviewPage *page) {
  brres_preview_page_go_to_surface_part (page, "material");
}

static void go_to_texture (BrresPreviewPage *page) {
  brres_preview_page_go_to_surface_part (page, "texture");
}

/* Posing */

static void update_actions (BrresPreviewPage *page, GActionMap *map);

static void take_tool (BrresPreviewPage *page, BrresTool tool) {
  brres_poser_set_tool (brres_preview_page_get_poser (page), tool);
  brres_action_show_choice (get_actions (page), "preview-tool", tool_names[tool]);
  brres_action_show_flag (get_actions (page), "preview-pose", tool != BRRES_TOOL_SELECT);
  update_actions (page, get_actions (page));
}

static void change_tool (BrresPreviewPage *page, GVariant *name) {
  for (BrresTool tool = 0; tool < G_N_ELEMENTS (tool_names); tool++)
    if (g_str_equal (tool_names[tool], g_variant_get_string (name, NULL)))
      take_tool (page, tool);
}

static void change_posing (BrresPreviewPage *page, GVariant *poses) {
  take_tool (page, g_variant_get_boolean (poses) ? BRRES_TOOL_ROTATE : BRRES_TOOL_SELECT);
}

static void change_axes (BrresPoser *poser, GVariant *are_the_worlds) {
  brres_poser_set_local (poser, !g_variant_get_boolean (are_the_worlds));
}

static void change_snapping (BrresPoser *poser, GVariant *snaps) {
  brres_poser_set_snaps (poser, g_variant_get_boolean (snaps));
}

static void nudge_back (BrresPoser *poser) {
  brres_poser_nudge (poser, -1);
}

static void nudge_on (BrresPoser *poser) {
  brres_poser_nudge (poser, 1);
}

/* The actions */

static const BrresAction looking[] = {
  BRRES_ACTION ("preview-frame-all", brres_model_area_frame_all, NULL),
  BRRES_ACTION ("preview-frame-selection", brres_model_area_frame_selection, NULL),
  BRRES_ACTION ("preview-zoom-in", zoom_in, NULL),
  BRRES_ACTION ("preview-zoom-out", zoom_out, NULL),
  BRRES_ACTION ("preview-front", look_from_front, NULL),
  BRRES_ACTION ("preview-side", look_from_side, NULL),
  BRRES_ACTION ("preview-top", look_from_top, NULL),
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
static const BrresAction nudging[] = {
  BRRES_ACTION ("preview-next-axis", brres_poser_choose_next_axis, NULL),
  BRRES_ACTION ("preview-nudge-back", nudge_back, NULL),
  BRRES_ACTION ("preview-nudge-on", nudge_on, NULL),
};
static const BrresAction of_page[] = {
  BRRES_ACTION ("preview-cancel", brres_preview_page_cancel, NULL),
  BRRES_ACTION ("preview-load", brres_preview_page_load, NULL),
  BRRES_ACTION ("preview-failures", brres_preview_page_focus_failures, NULL),
  BRRES_ACTION ("preview-hide", brres_preview_page_hide_selection, NULL),
  BRRES_ACTION ("preview-hide-model", brres_preview_page_hide_model, NULL),
  BRRES_ACTION ("preview-show-all", brres_preview_page_show_all, NULL),
  BRRES_ACTION ("preview-go-to-object", go_to_object, NULL),
  BRRES_ACTION ("preview-go-to-material", go_to_material, NULL),
  BRRES_ACTION ("preview-go-to-texture", go_to_texture, NULL),
};
static const BrresAction toggles[] = {
  { .name = "preview-skeleton" },   { .name = "preview-plain" }, { .name = "preview-hidden" },
  { .name = "preview-fly" },        { .name = "preview-pose" },  { .name = "preview-snap" },
  { .name = "preview-world-axes" },
};
static const BrresAction conditional_toggles[] = { { .name = "preview-others" },
                                                   { .name = "preview-isolate" } };

/* A stage's hundreds of bones would hide it, so they are off while one is shown. */
static void suit_skeleton_to_scene (BrresPreviewPage *page, GActionMap *map,
                                    const BrresCast *cast) {
  gboolean is_level = brres_cast_is_level (cast);
  if (is_level == (g_object_get_data (G_OBJECT (page), LEVEL_KEY) != NULL))
    return;
  g_object_set_data (G_OBJECT (page), LEVEL_KEY, is_level ? page : NULL);
  g_action_group_change_action_state (G_ACTION_GROUP (map), "preview-skeleton",
                                      g_variant_new_boolean (!is_level));
}

static void update_selection_actions (BrresPreviewPage *page, GActionMap *map, gboolean is_shown) {
  gboolean selects = is_shown && brres_preview_page_selects_objects (page);
  gboolean isolates = is_shown && brres_preview_page_isolates (page);
  brres_action_set_enabled (map, "preview-hide", selects);
  brres_action_set_enabled (map, "preview-isolate", selects || isolates);
  brres_action_show_flag (map, "preview-isolate", isolates);
  brres_action_set_enabled (map, "preview-show-all",
                            is_shown && brres_preview_page_hides_objects (page));
  for (const char *const *part = (const char *const[]){ "object", "material", "texture", NULL };
       *part; part++) {
    g_autofree char *name = g_strconcat ("preview-go-to-", *part, NULL);
    brres_action_set_enabled (map, name,
                              is_shown && brres_preview_page_has_surface_part (page, *part));
  }
  brres_actions_set_enabled (map, nudging, G_N_ELEMENTS (nudging),
                             is_shown &&
                                 brres_poser_has_handles (brres_preview_page_get_poser (page)));
}

static void update_actions (BrresPreviewPage *page, GActionMap *map) {
  BrresPreviewState state = brres_preview_page_get_state (page);
  const BrresScenePose *posed = brres_preview_page_get_scene_pose (page);
  const BrresModelScene *scene =
      posed && gtk_widget_get_mapped (GTK_WIDGET (page)) ? posed->scene : NULL;
  brres_actions_set_enabled (map, looking, G_N_ELEMENTS (looking), scene != NULL);
  brres_actions_set_enabled (map, choosing, G_N_ELEMENTS (choosing),
                             scene && (scene->choices->len > 0 || scene->has_own_animations));
  brres_actions_set_enabled (map, playing, G_N_ELEMENTS (playing), scene && scene->n_frames > 0);
  brres_action_set_enabled (map, "preview-failures", scene && scene->failures->len > 0);
  brres_action_set_enabled (map, "preview-cancel", state == BRRES_PREVIEW_LOADING);
  brres_action_set_enabled (map, "preview-load", state == BRRES_PREVIEW_CANCELLED);
  brres_actions_set_enabled (map, toggles, G_N_ELEMENTS (toggles), scene != NULL);
  brres_action_set_enabled (map, "preview-tool", scene != NULL);
  brres_action_set_enabled (map, "preview-others", scene && scene->cast->could_have_company);
  brres_action_set_enabled (map, "preview-hide-model", scene && scene->previews->len > 1);
  update_selection_actions (page, map, scene != NULL);
  if (scene && state == BRRES_PREVIEW_SETTLED) {
    brres_action_show_flag (map, "preview-others", scene->cast->kind != BRRES_SCENE_MODEL);
    suit_skeleton_to_scene (page, map, scene->cast);
  }
}

/* Keys */

/* Some layouts need Shift for digits and signs, so it counts only with letters. */
static gboolean is_key (const char *accelerator, const GdkEventKey *event) {
  guint key;
  GdkModifierType modifiers;
  gtk_accelerator_parse (accelerator, &key, &modifiers);
  if (gdk_keyval_to_upper (key) == key)
    return event->keyval == key ||
           (gdk_keyval_to_unicode (key) != 0 &&
            gdk_keyval_to_unicode (event->keyval) == gdk_keyval_to_unicode (key));
  return gdk_keyval_to_lower (event->keyval) == key && (event->state & GDK_SHIFT_MASK) == modifiers;
}

/* Plain keys cannot be the window's shortcuts, so the page looks them up in its menu. */
static gboolean activate_by_key (GActionGroup *actions, const GdkEventKey *event,
                                 GMenuModel *menu) {
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++) {
    g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
    g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);
    g_autofree char *accelerator = NULL;
    g_autofree char *action = NULL;
    if ((section || submenu) && activate_by_key (actions, event, section ? section : submenu))
      return TRUE;
    if (!g_menu_model_get_item_attribute (menu, i, "accel", "s", &accelerator) ||
        !is_key (accelerator, event) ||
        !g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action))
      continue;
    g_autoptr (GVariant) target =
        g_menu_model_get_item_attribute_value (menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
    const char *name = action + strlen ("win.");
    gboolean is_enabled = g_action_group_get_action_enabled (actions, name);
    g_action_group_activate_action (actions, name, target);
    return is_enabled || event->keyval != GDK_KEY_Escape; /* which otherwise clears the selection */
  }
  return FALSE;
}

static gboolean on_key_press (BrresPreviewPage *page, const GdkEventKey *event, GMenuModel *menu) {
  GActionGroup *actions = G_ACTION_GROUP (get_actions (page));
  BrresModelArea *area = brres_preview_page_get_area (page);
  if (event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK))
    return GDK_EVENT_PROPAGATE;
  if (event->keyval == GDK_KEY_Escape &&
      brres_camera_controller_is_flying (brres_model_area_get_controller (area))) {
    g_action_group_change_action_state (actions, "preview-fly", g_variant_new_boolean (FALSE));
    return GDK_EVENT_STOP;
  }
  return activate_by_key (actions, event, menu);
}

void brres_preview_reserve_commands (BrresWindow *window) {
  GActionMap *map = G_ACTION_MAP (window);
  brres_actions_reserve (map, looking, G_N_ELEMENTS (looking));
  brres_actions_reserve (map, choosing, G_N_ELEMENTS (choosing));
  brres_actions_reserve (map, playing, G_N_ELEMENTS (playing));
  brres_actions_reserve (map, nudging, G_N_ELEMENTS (nudging));
  brres_actions_reserve (map, of_page, G_N_ELEMENTS (of_page));
  brres_actions_reserve (map, toggles, G_N_ELEMENTS (toggles));
  brres_actions_reserve (map, conditional_toggles, G_N_ELEMENTS (conditional_toggles));
  /* The menu gives this one a target, so even its stand-in has to take one. */
  g_autoptr (GSimpleAction) tool = g_simple_action_new ("preview-tool", G_VARIANT_TYPE_STRING);
  g_simple_action_set_enabled (tool, FALSE);
  g_action_map_add_action (map, G_ACTION (tool));
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/brres/scene/menu.ui");
  GObject *menu = gtk_builder_get_object (builder, "menu");
  g_object_set_data_full (G_OBJECT (window), MENU_KEY, g_object_ref (menu), g_object_unref);
  brres_window_add_menu (window, _ ("_3D View"), G_MENU_MODEL (menu));
}

static void add_toggle (GActionMap *map, const char *name, gboolean is_on, GCallback change,
                        gpointer object) {
  brres_action_add_with_state (map, name, g_variant_new_boolean (is_on), change, object);
}

BrresPreviewPage *brres_preview_create_page (BrresWindow *window) {
  GActionMap *map = G_ACTION_MAP (window);
  GMenuModel *menu = g_object_get_data (G_OBJECT (window), MENU_KEY);
  BrresPreviewPage *page = brres_preview_page_new (window, menu);
  BrresModelArea *area = brres_preview_page_get_area (page);
  BrresTransport *transport = brres_preview_page_get_transport (page);
  BrresPoser *poser = brres_preview_page_get_poser (page);
  brres_actions_add (map, looking, G_N_ELEMENTS (looking), area);
  brres_actions_add (map, choosing, G_N_ELEMENTS (choosing), transport);
  brres_actions_add (map, playing, G_N_ELEMENTS (playing), transport);
  brres_actions_add (map, nudging, G_N_ELEMENTS (nudging), poser);
  brres_actions_add (map, of_page, G_N_ELEMENTS (of_page), page);
  add_toggle (map, "preview-skeleton", TRUE, G_CALLBACK (change_skeleton), area);
  add_toggle (map, "preview-plain", FALSE, G_CALLBACK (change_plain), area);
  add_toggle (map, "preview-hidden", FALSE, G_CALLBACK (change_hidden), page);
  add_toggle (map, "preview-others", FALSE, G_CALLBACK (change_others), page);
  add_toggle (map, "preview-isolate", FALSE, G_CALLBACK (change_isolation), page);
  add_toggle (map, "preview-fly", FALSE, G_CALLBACK (change_flying), page);
  add_toggle (map, "preview-pose", FALSE, G_CALLBACK (change_posing), page);
  add_toggle (map, "preview-snap", FALSE, G_CALLBACK (change_snapping), poser);
  add_toggle (map, "preview-world-axes", FALSE, G_CALLBACK (change_axes), poser);
  brres_action_add_with_state (map, "preview-tool",
                               g_variant_new_string (tool_names[BRRES_TOOL_SELECT]),
                               G_CALLBACK (change_tool), page);
  g_signal_connect_object (page, "changed", G_CALLBACK (update_actions), map, G_CONNECT_DEFAULT);
  update_actions (page, map);
  brres_context_menu_set_model (GTK_WIDGET (area), menu);
  g_signal_connect_object (page, "key-press-event", G_CALLBACK (on_key_press), menu,
                           G_CONNECT_DEFAULT);
  return page;
}
