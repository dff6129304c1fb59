/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The least that a GTK program can do, to compare the viewer's start with. */

#include <gtk/gtk.h>

int main (int argc, char **argv) {
  gtk_init (&argc, &argv);
  gtk_widget_show (gtk_window_new (GTK_WINDOW_TOPLEVEL));
  gtk_main ();
  return 0;
}
