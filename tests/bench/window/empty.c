/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The least that a GTK program can do, to compare the viewer's start with. With an argument it also
 * has the viewer's size, a header bar and an arrow, for which GTK loads fonts, icons and SVG. */

#include <gtk/gtk.h>

static void furnish (GtkWindow *window) {
  gtk_window_set_default_size (window, 1480, 850);
  gtk_window_set_titlebar (window, g_object_new (GTK_TYPE_HEADER_BAR, "title", "Title", "subtitle",
                                                 "Subtitle", "show-close-button", TRUE, NULL));
  gtk_container_add (GTK_CONTAINER (window), gtk_expander_new ("Expander"));
}

int main (int argc, char **argv) {
  gtk_init (&argc, &argv);
  GtkWidget *window = gtk_window_new (GTK_WINDOW_TOPLEVEL);
  if (argc > 1)
    furnish (GTK_WINDOW (window));
  gtk_widget_show_all (window);
  gtk_main ();
  return 0;
}
