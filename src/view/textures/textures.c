/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/textures.h"

#include "view/state/texture-selection.h"
#include "view/textures/gallery.h"
#include "view/textures/viewer.h"
#include "view/widgets/actions.h"

#include <glib/gi18n.h>

static void view_texture (BrresWindow *window) {
  brres_texture_viewer_open (GTK_WINDOW (window), brres_window_get_view (window));
}

static GtkWidget *create_gallery (gpointer window) {
  return GTK_WIDGET (brres_gallery_new (window));
}

static void focus_gallery (BrresWindow *window) {
  brres_gallery_focus (BRRES_GALLERY (brres_window_show_page (window, "gallery")));
}

static void update_actions (BrresWindow *window, guint changes) {
  GActionMap *map = G_ACTION_MAP (window);
  BrresView *view = brres_window_get_view (window);
  brres_action_set_enabled (map, "view-texture", brres_view_get_texture (view).texture != NULL);
  if (changes & (BRRES_VIEW_FILES | BRRES_VIEW_ITEM))
    brres_action_set_enabled (map, "focus-gallery", brres_view_find_gallery (view) != NULL);
}

void brres_textures_install (BrresWindow *window) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("view-texture", view_texture, "<Primary><Alt>z"),
    BRRES_ACTION ("focus-gallery", focus_gallery, "<Primary><Alt>g"),
  };
  static const BrresPageSpec page = { "gallery", create_gallery, brres_view_find_gallery,
                                      brres_gallery_locate_cursor };
  BrresView *view = brres_window_get_view (window);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/brres/textures/menu.ui");
  brres_window_add_page (window, &page, window);
  brres_window_add_details (window, brres_texture_viewer_new (view));
  brres_window_add_menu (window, _ ("Te_xtures"),
                         G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  brres_actions_add (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  brres_view_watch (view, G_CALLBACK (update_actions), window);
  update_actions (window, BRRES_VIEW_FILES);
}
