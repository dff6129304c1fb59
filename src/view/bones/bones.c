/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/bones/bones.h"

#include "view/bones/details.h"
#include "view/bones/hierarchy.h"
#include "view/bones/requests.h"
#include "view/bones/skeleton-area.h"
#include "view/widgets/actions.h"

#include <glib/gi18n.h>

enum {
  MIN_PANE_WIDTH = 212,
  WINDOW_WIDTHS_PER_PANE = 6,
};

static void update_actions (GActionMap *map, BrresRig *rig) {
  static const char *const for_group[] = { "bone-add", "bone-sort", "bone-hierarchy",
                                           "bone-picture", "bone-frame" };
  static const char *const for_bone[] = { "bone-duplicate", "bone-move",    "bone-remove",
                                          "bone-transform", "bone-visible", "bone-billboard" };
  BrresFigure figure = brres_rig_get_figure (rig);
  for (gsize i = 0; i < G_N_ELEMENTS (for_group); i++)
    brres_action_set_enabled (map, for_group[i], figure.skeleton != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (for_bone); i++)
    brres_action_set_enabled (map, for_bone[i], figure.cursor != BRRES_NO_BONE);
}

static void show_pane (GtkWidget *pane, BrresRig *rig) {
  gtk_widget_set_visible (pane, brres_rig_get_skeleton (rig) != NULL);
}

static gboolean follow_window_width (GtkWidget *pane, const GdkEventConfigure *event) {
  gtk_widget_set_size_request (pane, MAX (MIN_PANE_WIDTH, event->width / WINDOW_WIDTHS_PER_PANE),
                               -1);
  return GDK_EVENT_PROPAGATE;
}

/* Runs a bone action in place of a general one, whenever it applies. */
static gboolean take_over (GActionGroup *window, GStrv paths G_GNUC_UNUSED, const char *action) {
  if (!g_action_group_get_action_enabled (window, action))
    return FALSE;
  g_action_group_activate_action (window, action, NULL);
  return TRUE;
}

static gboolean refuses_commit (BrresBoneDetails *details) {
  return !brres_bone_details_commit (details);
}

static void focus_in_pane (GtkWidget *widget) {
  g_action_group_change_action_state (G_ACTION_GROUP (gtk_widget_get_toplevel (widget)),
                                      "side-pane", g_variant_new_boolean (TRUE));
  gtk_widget_grab_focus (widget);
}

static void add_style (GtkWidget *window) {
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (style, "/brres/bones/style.css");
  gtk_style_context_add_provider_for_screen (gtk_widget_get_screen (window),
                                             GTK_STYLE_PROVIDER (style),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void add_pane (BrresWindow *window, BrresRig *rig) {
  static const BrresAction hierarchy_action =
      BRRES_ACTION ("bone-hierarchy", focus_in_pane, "<Primary><Shift>h");
  static const BrresAction picture_actions[] = {
    BRRES_ACTION ("bone-picture", focus_in_pane, "<Primary><Shift>k"),
    BRRES_ACTION ("bone-frame", brres_skeleton_area_frame, NULL),
  };
  g_type_ensure (BRRES_TYPE_HIERARCHY);
  g_type_ensure (BRRES_TYPE_SKELETON_AREA);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/brres/bones/pane.ui");
  GtkWidget *pane = GTK_WIDGET (gtk_builder_get_object (builder, "pane"));
  BrresHierarchy *hierarchy = BRRES_HIERARCHY (gtk_builder_get_object (builder, "hierarchy"));
  BrresSkeletonArea *picture = BRRES_SKELETON_AREA (gtk_builder_get_object (builder, "picture"));
  brres_hierarchy_set_rig (hierarchy, rig);
  brres_skeleton_area_set_rig (picture, rig);
  g_signal_connect_swapped (hierarchy, "dropped", G_CALLBACK (brres_bones_drop_on), window);
  brres_actions_add (G_ACTION_MAP (window), &hierarchy_action, 1, hierarchy);
  brres_actions_add (G_ACTION_MAP (window), picture_actions, G_N_ELEMENTS (picture_actions),
                     picture);
  gtk_widget_show_all (pane);
  g_object_set (pane, "visible", FALSE, "no-show-all", TRUE, NULL);
  brres_rig_watch (rig, G_CALLBACK (show_pane), pane);
  g_signal_connect_object (window, "configure-event", G_CALLBACK (follow_window_width), pane,
                           G_CONNECT_SWAPPED);
  brres_window_add_side_pane (window, pane);
}

void brres_bones_install (BrresWindow *window) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("bone-add", brres_bones_ask_to_add, NULL),
    BRRES_ACTION ("bone-duplicate", brres_bones_ask_to_duplicate, NULL),
    BRRES_ACTION ("bone-remove", brres_bones_ask_to_remove, NULL),
    BRRES_ACTION ("bone-move", brres_bones_ask_to_move, "<Primary><Shift>m"),
    BRRES_ACTION ("bone-sort", brres_bones_ask_to_sort, "<Primary><Shift>o"),
  };
  GActionMap *map = G_ACTION_MAP (window);
  g_autoptr (BrresRig) rig = brres_rig_new (brres_window_get_view (window));
  g_autoptr (GtkBuilder) menus = gtk_builder_new_from_resource ("/brres/bones/menu.ui");
  BrresBoneDetails *details = brres_bone_details_new (rig, map);
  add_style (GTK_WIDGET (window));
  add_pane (window, rig);
  brres_window_add_details (window, GTK_WIDGET (details));
  brres_window_add_menu (window, _ ("_Bones"),
                         G_MENU_MODEL (gtk_builder_get_object (menus, "menu")));
  brres_actions_add (map, actions, G_N_ELEMENTS (actions), window);
  brres_rig_watch (rig, G_CALLBACK (update_actions), window);
  update_actions (map, rig);

  g_signal_connect (window, "intercept::add", G_CALLBACK (take_over), (gpointer) "bone-add");
  g_signal_connect (window, "intercept::remove", G_CALLBACK (take_over), (gpointer) "bone-remove");
  g_signal_connect (window, "intercept::duplicate", G_CALLBACK (take_over),
                    (gpointer) "bone-duplicate");
  g_signal_connect_object (window, "intercept::commit", G_CALLBACK (refuses_commit), details,
                           G_CONNECT_SWAPPED);
}
