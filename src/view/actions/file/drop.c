/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/file/drop.h"

#include "view/actions/file/open.h"
#include "view/state/labels.h"

#include <glib/gi18n.h>

static void take_dropped (BrresWindow *window, gpointer paths) {
  if (!brres_window_offer_files (window, paths))
    brres_open_paths (window, paths);
}

static void tell_of_waiting (BrresWindow *window, GStrv paths) {
  g_autofree char *name = brres_label_file (paths[0]);
  g_autofree char *text =
      paths[1] ? g_strdup (_ ("The dropped files will be opened when you have finished here"))
               : g_strdup_printf (_ ("%s will be opened when you have finished here"), name);
  brres_window_flash (window, text);
}

static void on_drop (BrresWindow *window, GdkDragContext *context G_GNUC_UNUSED,
                     int x G_GNUC_UNUSED, int y G_GNUC_UNUSED, GtkSelectionData *data) {
  g_auto (GStrv) uris = gtk_selection_data_get_uris (data);
  if (!uris || !uris[0])
    return;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  for (GStrv uri = uris; *uri; uri++) {
    g_autoptr (GFile) file = g_file_new_for_uri (*uri);
    g_strv_builder_add (builder, g_file_peek_path (file) ? g_file_peek_path (file) : *uri);
  }
  GStrv paths = g_strv_builder_end (builder);
  if (brres_window_is_busy (window))
    tell_of_waiting (window, paths);
  /* Never at once: opening may ask questions, and the program that dragged would have to wait. */
  brres_window_defer (window, take_dropped, paths, (GDestroyNotify) g_strfreev);
}

void brres_drop_install (BrresWindow *window) {
  gtk_drag_dest_set (GTK_WIDGET (window), GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_dest_add_uri_targets (GTK_WIDGET (window));
  g_signal_connect (window, "drag-data-received", G_CALLBACK (on_drop), NULL);
}
