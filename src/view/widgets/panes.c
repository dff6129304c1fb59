/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/widgets/panes.h"

#include "view/widgets/actions.h"

enum {
  STEP = 40, /* pixels */
};

/* Turns a position into the size of the side child, or back. */
static int flip (GtkPaned *paned, int value) {
  GtkWidget *widget = GTK_WIDGET (paned);
  gboolean first_grows;
  gtk_container_child_get (GTK_CONTAINER (paned), gtk_paned_get_child1 (paned), "resize",
                           &first_grows, NULL);
  if (!first_grows)
    return value;
  gboolean is_row =
      gtk_orientable_get_orientation (GTK_ORIENTABLE (paned)) == GTK_ORIENTATION_HORIZONTAL;
  return (is_row ? gtk_widget_get_allocated_width (widget)
                 : gtk_widget_get_allocated_height (widget)) -
         value;
}

int brres_paned_get_side_size (GtkPaned *paned) {
  return flip (paned, gtk_paned_get_position (paned));
}

void brres_paned_set_side_size (GtkPaned *paned, int size) {
  gtk_paned_set_position (paned, flip (paned, size));
}

static gboolean is_split (GtkWidget *widget) {
  return GTK_IS_PANED (widget) &&
         gtk_widget_get_visible (gtk_paned_get_child1 (GTK_PANED (widget))) &&
         gtk_widget_get_visible (gtk_paned_get_child2 (GTK_PANED (widget)));
}

/* Moves the nearest divider. GTK's own key for that is F8, which goes to the next problem here. */
static void resize_focused (GtkWindow *window, int growth) {
  GtkWidget *pane = gtk_window_get_focus (window);
  while (pane && !is_split (gtk_widget_get_parent (pane)))
    pane = gtk_widget_get_parent (pane);
  if (!pane)
    return;
  GtkPaned *paned = GTK_PANED (gtk_widget_get_parent (pane));
  int shift = pane == gtk_paned_get_child1 (paned) ? growth : -growth;
  gtk_paned_set_position (paned, MAX (gtk_paned_get_position (paned) + shift, 0));
}

static void grow_pane (GtkWindow *window) {
  resize_focused (window, STEP);
}

static void shrink_pane (GtkWindow *window) {
  resize_focused (window, -STEP);
}

void brres_panes_install (GtkWindow *window) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("grow-pane", grow_pane, "<Primary>bracketright"),
    BRRES_ACTION ("shrink-pane", shrink_pane, "<Primary>bracketleft"),
  };
  brres_actions_add (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}
