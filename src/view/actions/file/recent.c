/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/file/recent.h"

#include "base/system/disk.h"
#include "base/system/folder.h"
#include "view/state/labels.h"

enum {
  MAX_RECENT = 8,
};

void brres_recent_add (const char *path) {
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  GtkRecentData data = { .mime_type = (char *) "application/octet-stream",
                         .app_name = (char *) g_get_application_name (),
                         .app_exec = (char *) "brres-viewer %f" };
  if (uri)
    gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int compare_newest_first (gconstpointer a, gconstpointer b) {
  time_t first = gtk_recent_info_get_modified ((GtkRecentInfo *) a);
  time_t second = gtk_recent_info_get_modified ((GtkRecentInfo *) b);
  return (second > first) - (second < first);
}

static void add_item (GMenu *menu, const char *path) {
  g_autofree char *shown = brres_label_file (path);
  g_autoptr (GString) label = g_string_new (shown);
  g_string_replace (label, "_", "__", 0); /* not a mnemonic */
  g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target_value (item, "win.open-path", g_variant_new_bytestring (path));
  g_autofree char *place = brres_disk_show_path (path);
  g_menu_item_set_attribute (item, "tooltip", "s", place);
  g_menu_append_item (menu, item);
}

GMenuModel *brres_recent_list (void) {
  GList *all = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                            compare_newest_first);
  GMenu *menu = g_menu_new ();
  for (const GList *link = all; link && g_menu_model_get_n_items (G_MENU_MODEL (menu)) < MAX_RECENT;
       link = link->next) {
    if (!gtk_recent_info_has_application (link->data, g_get_application_name ()))
      continue;
    g_autofree char *path = g_filename_from_uri (gtk_recent_info_get_uri (link->data), NULL, NULL);
    if (path && brres_disk_exists (path))
      add_item (menu, path);
  }
  g_list_free_full (all, (GDestroyNotify) gtk_recent_info_unref);
  return G_MENU_MODEL (menu);
}

static void refill (GMenu *menu) {
  g_autoptr (GMenuModel) files = brres_recent_list ();
  g_menu_remove_all (menu);
  g_menu_append_section (menu, NULL, files);
}

void brres_recent_fill_menu (GMenu *menu) {
  g_signal_connect_object (gtk_recent_manager_get_default (), "changed", G_CALLBACK (refill), menu,
                           G_CONNECT_SWAPPED);
  refill (menu);
}
