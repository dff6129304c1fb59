/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/widgets/context-menu.h"

#include "view/widgets/actions.h"

#define MODEL_KEY "context-menu-model"
#define MENU_KEY "context-menu"

void brres_context_menu_set_model (GtkWidget *widget, GMenuModel *model) {
  g_object_set_data_full (G_OBJECT (widget), MODEL_KEY, g_object_ref (model), g_object_unref);
}

static GMenuModel *get_model (GtkWidget *widget) {
  GMenuModel *own = g_object_get_data (G_OBJECT (widget), MODEL_KEY);
  return own ? own : G_MENU_MODEL (brres_get_menu ("context-menu"));
}

void brres_context_menu_show (GtkWidget *widget, const GdkEvent *event,
                              const GdkRectangle *anchor) {
  GtkMenu *menu = g_object_get_data (G_OBJECT (widget), MENU_KEY);
  if (!menu) {
    menu = GTK_MENU (gtk_menu_new_from_model (get_model (widget)));
    gtk_menu_attach_to_widget (menu, widget, NULL);
    g_object_set_data (G_OBJECT (widget), MENU_KEY, menu);
  }
  if (event)
    gtk_menu_popup_at_pointer (menu, event);
  else
    gtk_menu_popup_at_rect (menu, gtk_widget_get_window (widget), anchor, GDK_GRAVITY_SOUTH_WEST,
                            GDK_GRAVITY_NORTH_WEST, NULL);
}

static gboolean on_button_press (GtkTreeView *list, GdkEventButton *event) {
  g_autoptr (GtkTreePath) path = NULL;
  if (!gdk_event_triggers_context_menu ((GdkEvent *) event) ||
      !gtk_tree_view_get_path_at_pos (list, (int) event->x, (int) event->y, &path, NULL, NULL,
                                      NULL))
    return GDK_EVENT_PROPAGATE;
  gtk_widget_grab_focus (GTK_WIDGET (list));
  if (!gtk_tree_selection_path_is_selected (gtk_tree_view_get_selection (list), path))
    gtk_tree_view_set_cursor (list, path, NULL, FALSE);
  brres_context_menu_show (GTK_WIDGET (list), (GdkEvent *) event, NULL);
  return GDK_EVENT_STOP;
}

static gboolean on_popup_menu (GtkTreeView *list) {
  g_autoptr (GtkTreePath) path = NULL;
  GdkRectangle row;
  gtk_tree_view_get_cursor (list, &path, NULL);
  gtk_tree_view_get_cell_area (list, path, gtk_tree_view_get_column (list, 0), &row);
  gtk_tree_view_convert_bin_window_to_widget_coords (list, row.x, row.y, &row.x, &row.y);
  brres_context_menu_show (GTK_WIDGET (list), NULL, &row);
  return TRUE;
}

void brres_context_menu_attach (GtkTreeView *list) {
  g_signal_connect (list, "button-press-event", G_CALLBACK (on_button_press), NULL);
  g_signal_connect (list, "popup-menu", G_CALLBACK (on_popup_menu), NULL);
}
