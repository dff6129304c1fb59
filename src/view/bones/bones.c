/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/bones/bones.h"

#include "model/inspect/describe.h"
#include "model/preview/reach.h"
#include "model/properties/bone.h"
#include "model/property-tables.h"
#include "view/bones/details.h"
#include "view/bones/hierarchy.h"
#include "view/bones/requests.h"
#include "view/bones/skeleton-area.h"
#include "view/widgets/actions.h"

#include <glib/gi18n.h>

#define RIG_KEY "rig"

enum {
  HIERARCHY_WIDTH = 250,
  HIERARCHY_HEIGHT = 340,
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

/* The Bones menu has the general edits too, under its own words. */
static void add_bone (GtkWidget *window) {
  brres_activate_action (window, "add");
}

static void duplicate_bone (GtkWidget *window) {
  brres_activate_action (window, "duplicate");
}

static void remove_bones (GtkWidget *window) {
  brres_activate_action (window, "remove");
}

static void edit_transform (BrresPropertyPanel *properties) {
  brres_property_panel_activate (properties, "translate");
}

static void toggle_visible (BrresPropertyPanel *properties) {
  brres_property_panel_activate (properties, "visible");
}

static void choose_billboard (BrresPropertyPanel *properties) {
  brres_property_panel_activate (properties, "billboard");
}

/* The skeleton follows while values are typed or dragged. */
static void try_values (BrresRig *rig, const BrresProperties *tried) {
  if (!tried || tried->table != &brres_bone_properties) {
    brres_rig_try_transform (rig, BRRES_NO_BONE, NULL);
    return;
  }
  BrresTransform pose = brres_bone_properties_get_pose (tried);
  brres_rig_try_transform (rig, tried->target.entry - 1, &pose);
}

static void add_style (GtkWidget *window) {
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (style, "/brres/bones/style.css");
  gtk_style_context_add_provider_for_screen (gtk_widget_get_screen (window),
                                             GTK_STYLE_PROVIDER (style),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

/* The bones of the model that is shown, or else of the file's main model. */
static const BrresItem *find_bones (BrresView *view) {
  const BrresItem *item = brres_view_get_item (view);
  const BrresItem *bones = brres_item_find_group (brres_item_get_part (item), BRRES_GROUP_BONES);
  if (!bones)
    bones = brres_item_find_group (
        brres_item_get_part (brres_item_find_main_group (item->snapshot->items)),
        BRRES_GROUP_BONES);
  return brres_item_is_bones (bones) ? bones : NULL;
}

/* The work area keeps its first page in a stack. A page beside that one is tall and narrow. */
static void suit_place (GtkPaned *page) {
  gboolean is_first = GTK_IS_STACK (gtk_widget_get_parent (GTK_WIDGET (page)));
  gtk_orientable_set_orientation (GTK_ORIENTABLE (page),
                                  is_first ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_paned_set_position (page, is_first ? HIERARCHY_WIDTH : HIERARCHY_HEIGHT);
}

static GtkWidget *create_page (gpointer window) {
  BrresRig *rig = g_object_get_data (window, RIG_KEY);
  g_type_ensure (BRRES_TYPE_HIERARCHY);
  g_type_ensure (BRRES_TYPE_SKELETON_AREA);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/brres/bones/pane.ui");
  GObject *page = gtk_builder_get_object (builder, "pane");
  GObject *hierarchy = gtk_builder_get_object (builder, "hierarchy");
  GObject *picture = gtk_builder_get_object (builder, "picture");
  brres_hierarchy_set_rig (BRRES_HIERARCHY (hierarchy), rig);
  brres_skeleton_area_set_rig (BRRES_SKELETON_AREA (picture), rig);
  g_signal_connect_swapped (hierarchy, "dropped", G_CALLBACK (brres_bones_drop_on), window);
  g_signal_connect (page, "parent-set", G_CALLBACK (suit_place), NULL);
  g_object_set_data (page, "hierarchy", hierarchy);
  g_object_set_data (page, "picture", picture);
  gtk_widget_show_all (GTK_WIDGET (page));
  g_object_force_floating (g_object_ref (page)); /* as a new widget is, once the builder has gone */
  return GTK_WIDGET (page);
}

static gpointer show_part_of_page (BrresWindow *window, const char *part) {
  return g_object_get_data (G_OBJECT (brres_window_show_page_beside (window, "skeleton")), part);
}

static void focus_hierarchy (BrresWindow *window) {
  gtk_widget_grab_focus (show_part_of_page (window, "hierarchy"));
}

static void focus_picture (BrresWindow *window) {
  gtk_widget_grab_focus (show_part_of_page (window, "picture"));
}

static void fit_picture (BrresWindow *window) {
  brres_skeleton_area_frame (show_part_of_page (window, "picture"));
}

void brres_bones_install (BrresWindow *window) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("bone-add", add_bone, NULL),
    BRRES_ACTION ("bone-duplicate", duplicate_bone, NULL),
    BRRES_ACTION ("bone-remove", remove_bones, NULL),
    BRRES_ACTION ("bone-move", brres_bones_ask_to_move, "<Primary><Shift>m"),
    BRRES_ACTION ("bone-sort", brres_bones_ask_to_sort, "<Primary><Shift>o"),
    BRRES_ACTION ("bone-hierarchy", focus_hierarchy, "<Primary><Shift>h"),
    BRRES_ACTION ("bone-picture", focus_picture, "<Primary><Shift>k"),
    BRRES_ACTION ("bone-frame", fit_picture, NULL),
  };
  static const BrresPageSpec page = { "skeleton", create_page, find_bones, NULL };
  static const BrresAction field_actions[] = {
    BRRES_ACTION ("bone-transform", edit_transform, "<Primary><Shift>t"),
    BRRES_ACTION ("bone-visible", toggle_visible, "<Primary><Shift>v"),
    BRRES_ACTION ("bone-billboard", choose_billboard, "<Primary><Shift>b"),
  };
  GActionMap *map = G_ACTION_MAP (window);
  BrresPropertyPanel *properties = brres_window_get_properties (window);
  g_autoptr (BrresRig) rig = brres_rig_new (brres_window_get_view (window));
  g_autoptr (GtkBuilder) menus = gtk_builder_new_from_resource ("/brres/bones/menu.ui");
  add_style (GTK_WIDGET (window));
  g_object_set_data_full (G_OBJECT (window), RIG_KEY, g_object_ref (rig), g_object_unref);
  brres_window_add_page (window, &page, window);
  brres_window_add_details (window, brres_bone_details_new (rig));
  brres_window_add_menu (window, _ ("_Bones"),
                         G_MENU_MODEL (gtk_builder_get_object (menus, "menu")));
  brres_actions_add (map, actions, G_N_ELEMENTS (actions), window);
  brres_actions_add (map, field_actions, G_N_ELEMENTS (field_actions), properties);
  g_signal_connect_object (properties, "tried", G_CALLBACK (try_values), rig, G_CONNECT_SWAPPED);
  brres_bones_set_forms (window);
  brres_rig_watch (rig, G_CALLBACK (update_actions), window);
  update_actions (map, rig);
}
