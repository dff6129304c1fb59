/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/widgets/file-watch.h"

#include "base/system/disk.h"

#include <gio/gio.h>

enum {
  SETTLE_MS = 300, /* for the other program to finish writing */
};

struct BrresFileWatch {
  GFile *file;
  GFileMonitor *monitor; /* or NULL where the system has none */
  guint timer;
  BrresFileChanged changed;
  gpointer data;
};

static gboolean on_settled (gpointer data) {
  BrresFileWatch *watch = data;
  watch->timer = 0;
  watch->changed (watch->data);
  return G_SOURCE_REMOVE;
}

static void on_folder_changed (BrresFileWatch *watch, GFile *file) {
  if (!g_file_equal (file, watch->file))
    return;
  g_clear_handle_id (&watch->timer, g_source_remove);
  watch->timer = g_timeout_add (SETTLE_MS, on_settled, watch);
}

BrresFileWatch *brres_file_watch_new (const char *path, BrresFileChanged changed, gpointer data) {
  BrresFileWatch *watch = g_new (BrresFileWatch, 1);
  g_autofree char *real_path = brres_disk_get_real_path (path); /* a link itself never changes */
  *watch = (BrresFileWatch){ .file = g_file_new_for_path (real_path ? real_path : path),
                             .changed = changed,
                             .data = data };
  /* On Windows, GLib's monitor of one file misses it when another is renamed to take its place. */
  g_autoptr (GFile) folder = g_file_get_parent (watch->file);
  watch->monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (watch->monitor)
    g_signal_connect_swapped (watch->monitor, "changed", G_CALLBACK (on_folder_changed), watch);
  return watch;
}

void brres_file_watch_free (BrresFileWatch *watch) {
  g_clear_handle_id (&watch->timer, g_source_remove);
  if (watch->monitor)
    g_signal_handlers_disconnect_by_data (watch->monitor, watch);
  g_clear_object (&watch->monitor);
  g_object_unref (watch->file);
  g_free (watch);
}
