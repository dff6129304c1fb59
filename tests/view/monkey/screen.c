/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "screen.h"

#include <gdk/gdkx.h>

#define PREFIX "win."

static GtkWidget *find_grab (void) {
  GtkWidget *grab = gtk_window_group_get_current_grab (gtk_window_get_group (GTK_WINDOW (window)));
  return grab ? grab : gtk_grab_get_current ();
}

GtkWidget *find_front (void) {
  GtkWidget *grab = find_grab ();
  if (GTK_IS_MENU (grab) || GTK_IS_POPOVER (grab))
    return grab;
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  for (const GList *link = windows; link; link = link->next)
    if (gtk_widget_get_mapped (link->data) && gtk_window_is_active (link->data) &&
        (!GTK_IS_DIALOG (grab) || link->data == grab))
      return link->data;
  return NULL;
}

void raise_front (void) {
  GtkWidget *grab = find_grab ();
  GtkWidget *top = GTK_IS_DIALOG (grab) ? grab : GTK_WIDGET (window);
  if (gtk_widget_get_realized (top))
    gtk_window_present_with_time (GTK_WINDOW (top),
                                  gdk_x11_get_server_time (gtk_widget_get_window (top)));
}

gboolean is_unobstructed (void) {
  return !find_grab ();
}

gboolean is_foreign (GtkWidget *front) {
  GtkWidget *owner = GTK_IS_MENU (front) ? gtk_menu_get_attach_widget (GTK_MENU (front)) : NULL;
  return GTK_IS_ABOUT_DIALOG (front) || GTK_IS_ENTRY (owner) || GTK_IS_LABEL (owner) ||
         GTK_IS_TEXT_VIEW (owner);
}

static gboolean is_control (GtkWidget *widget) {
  return GTK_IS_BUTTON (widget) || GTK_IS_COMBO_BOX (widget) || GTK_IS_MENU_ITEM (widget) ||
         (gtk_widget_get_can_focus (widget) && !GTK_IS_PANED (widget) &&
          !GTK_IS_SCROLLED_WINDOW (widget));
}

static void add_controls (GtkWidget *widget, gpointer controls) {
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      gtk_style_context_has_class (gtk_widget_get_style_context (widget), "titlebutton"))
    return;
  if (is_control (widget))
    g_ptr_array_add (controls, widget);
  if (GTK_IS_CONTAINER (widget) && !GTK_IS_COMBO_BOX (widget) && !GTK_IS_COLOR_BUTTON (widget))
    gtk_container_forall (GTK_CONTAINER (widget), add_controls, controls);
}

GPtrArray *list_controls (GtkWidget *front) {
  GPtrArray *controls = g_ptr_array_new ();
  gtk_container_forall (GTK_CONTAINER (front), add_controls, controls);
  return controls;
}

gboolean has_accessible_name (GtkWidget *control) {
  if (GTK_IS_MENU_ITEM (control) || GTK_IS_LIST_BOX_ROW (control) || GTK_IS_LABEL (control))
    return TRUE; /* their text is read */
  AtkObject *accessible = gtk_widget_get_accessible (control);
  const char *name = atk_object_get_name (accessible);
  g_autoptr (AtkRelationSet) relations = atk_object_ref_relation_set (accessible);
  return (name && *name) || atk_relation_set_contains (relations, ATK_RELATION_LABELLED_BY);
}

static void add_commands (GPtrArray *commands, GMenuModel *menu) {
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++) {
    g_autofree char *action = NULL;
    g_autoptr (GVariant) target =
        g_menu_model_get_item_attribute_value (menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
    g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (menu, i);
    if (g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action) &&
        g_str_has_prefix (action, PREFIX))
      g_ptr_array_add (commands, g_action_print_detailed_name (action + strlen (PREFIX), target));
    while (g_menu_link_iter_next (links)) {
      g_autoptr (GMenuModel) inner = g_menu_link_iter_get_value (links);
      add_commands (commands, inner);
    }
  }
}

GPtrArray *list_commands (void) {
  GPtrArray *commands = g_ptr_array_new_with_free_func (g_free);
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  add_commands (commands, G_MENU_MODEL (gtk_application_get_menu_by_id (application, "main-menu")));
  return commands;
}

gboolean is_enabled (const char *command) {
  g_autofree char *name = g_strndup (command, strcspn (command, ":("));
  return g_action_group_get_action_enabled (G_ACTION_GROUP (window), name);
}
