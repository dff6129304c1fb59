/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/edit/image-chooser.h"

#include "base/system/folder.h"
#include "view/widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>

enum {
  THUMBNAIL_SIDE = 160,
  MAX_SIDE_SHOWN = 2048, /* a larger one would hold up the dialog */
};

static void show_selected (GtkFileChooser *chooser, GtkImage *thumbnail) {
  g_autofree char *path = gtk_file_chooser_get_preview_filename (chooser);
  int width = 0;
  int height = 0;
  gboolean is_shown = path && brres_disk_is_file (path) &&
                      gdk_pixbuf_get_file_info (path, &width, &height) &&
                      MAX (width, height) <= MAX_SIDE_SHOWN;
  g_autoptr (GdkPixbuf) pixbuf =
      is_shown ? gdk_pixbuf_new_from_file_at_size (path, THUMBNAIL_SIDE, THUMBNAIL_SIDE, NULL)
               : NULL;
  gtk_image_set_from_pixbuf (thumbnail, pixbuf);
}

/* The thumbnail is shown only in GTK's own dialog. Windows' has thumbnails already. */
static void on_thumbnail_realized (GtkImage *thumbnail, GtkFileChooser *chooser) {
  g_signal_connect_object (chooser, "update-preview", G_CALLBACK (show_selected), thumbnail,
                           G_CONNECT_DEFAULT);
}

static void add_filters (GtkFileChooser *chooser) {
  GtkFileFilter *images = gtk_file_filter_new ();
  GtkFileFilter *all = gtk_file_filter_new ();
  gtk_file_filter_set_name (images, _ ("Images"));
  gtk_file_filter_add_pixbuf_formats (images);
  brres_file_filter_add (images, "*.tpl");
  brres_file_filter_add (images, "*.tpl.*");
  gtk_file_chooser_add_filter (chooser, images);
  gtk_file_filter_set_name (all, _ ("All files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, all);
}

GStrv brres_choose_images (BrresWindow *window, const char *title, gboolean several) {
  g_autofree char *folder = brres_window_get_folder (window);
  GtkFileChooser *chooser = brres_chooser_new (GTK_WINDOW (window), title, folder, several);
  GtkWidget *thumbnail =
      g_object_new (GTK_TYPE_IMAGE, "width-request", THUMBNAIL_SIDE, "margin", 6, NULL);
  add_filters (chooser);
  g_object_set (chooser, "preview-widget", thumbnail, "use-preview-label", FALSE, NULL);
  g_signal_connect_object (thumbnail, "realize", G_CALLBACK (on_thumbnail_realized), chooser,
                           G_CONNECT_DEFAULT);
  return brres_chooser_run (chooser);
}
