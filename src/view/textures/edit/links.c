/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/edit/links.h"

#include "base/system/disk.h"
#include "model/edit/textures/options.h"
#include "model/textures/image-file.h"
#include "view/actions/perform.h"
#include "view/state/labels.h"
#include "view/state/texture-selection.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/job.h"
#include "view/widgets/file-watch.h"
#include "view/widgets/notices.h"

#include <glib/gi18n.h>

#define LINKS_KEY "texture-links"

typedef struct {
  BrresWindow *window;
  BrresUid texture;
  char *path;
  guint64 stamp; /* of the file as the texture last took it */
  BrresFileWatch *file;
} Link;

/* Link values by their paths. */
static GHashTable *get_links (BrresWindow *window) {
  return g_object_get_data (G_OBJECT (window), LINKS_KEY);
}

static void free_link (gpointer data) {
  Link *link = data;
  brres_file_watch_free (link->file);
  g_free (link->path);
  g_free (link);
}

static const BrresItem *find_texture (const Link *link) {
  return brres_view_resolve (brres_window_get_view (link->window), (BrresRef){ link->texture, 0 })
      .item;
}

static gboolean check_image (gpointer path, BrresProgress *progress G_GNUC_UNUSED, GError **error) {
  g_autoptr (BrresImageFile) file = brres_image_file_open (path, TRUE, error);
  return file != NULL;
}

/* The user is in another program, so a file that is no image yet gets a notice and no dialog. */
static void take_image (BrresWindow *window, gpointer path) {
  BrresView *view = brres_window_get_view (window);
  Link *link = g_hash_table_lookup (get_links (window), path);
  const BrresItem *texture = link ? find_texture (link) : NULL;
  guint64 stamp = brres_disk_get_stamp (path);
  if (!texture || stamp == 0 || stamp == link->stamp)
    return;
  link->stamp = stamp;
  g_autofree char *what = brres_target_describe (brres_item_as_target (texture));
  g_autoptr (BrresEdit) edit =
      brres_edit_new (&brres_replace_image_edit, (BrresRef){ texture->uid, 0 }, "from", path,
                      "adapt", BRRES_ON, NULL);
  g_autoptr (GError) error = NULL;
  brres_edit_add_palette_choices (edit, texture->snapshot, brres_view_get_palette_choices (view));
  if (!brres_job_run (GTK_WINDOW (window), _ ("Reading the image"), check_image, path, &error)) {
    g_autofree char *text =
        g_strdup_printf (_ ("The %s was not updated. %s"), what, error->message);
    brres_notices_add (brres_window_get_notices (window), text, NULL, NULL, NULL);
  } else if (brres_perform (GTK_WINDOW (window), view, edit, BRRES_REVIEW_IF_WARNED)) {
    g_autofree char *text = g_strdup_printf (_ ("Updated the %s from its linked file."), what);
    brres_window_flash (window, text);
  }
}

static void on_file_changed (gpointer data) {
  const Link *link = data;
  brres_window_defer (link->window, take_image, g_strdup (link->path), g_free);
}

static gboolean is_of_texture (gpointer path G_GNUC_UNUSED, gpointer link, gpointer texture) {
  return ((const Link *) link)->texture == *(const BrresUid *) texture;
}

static void update_action (BrresWindow *window) {
  brres_action_set_enabled (G_ACTION_MAP (window), "unlink-textures",
                            g_hash_table_size (get_links (window)) > 0);
}

void brres_links_add (BrresWindow *window, BrresUid texture, const char *path) {
  Link *link = g_new (Link, 1);
  *link = (Link){ window, texture, g_strdup (path), brres_disk_get_stamp (path),
                  brres_file_watch_new (path, on_file_changed, link) };
  g_hash_table_foreach_remove (get_links (window), is_of_texture, &texture);
  g_hash_table_replace (get_links (window), link->path, link);
  update_action (window);
  g_autofree char *name = brres_label_file (path);
  g_autofree char *text = g_strdup_printf (
      _ ("Linked to %s. Each time you save that image, the texture changes."), name);
  brres_window_flash (window, text);
}

static void unlink_all (BrresWindow *window) {
  g_hash_table_remove_all (get_links (window));
  update_action (window);
  brres_window_flash (window, _ ("No texture follows a file any more."));
}

static gboolean is_orphan (gpointer path G_GNUC_UNUSED, gpointer link,
                           gpointer data G_GNUC_UNUSED) {
  return find_texture (link) == NULL;
}

static void on_view_changed (BrresWindow *window, guint changes) {
  if (!(changes & BRRES_VIEW_FILES))
    return;
  g_hash_table_foreach_remove (get_links (window), is_orphan, NULL);
  update_action (window);
}

void brres_links_install (BrresWindow *window) {
  static const BrresAction action = BRRES_ACTION ("unlink-textures", unlink_all, NULL);
  GHashTable *links = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_link);
  g_object_set_data_full (G_OBJECT (window), LINKS_KEY, links, (GDestroyNotify) g_hash_table_unref);
  g_signal_connect_swapped (window, "destroy", G_CALLBACK (g_hash_table_remove_all), links);
  brres_actions_add (G_ACTION_MAP (window), &action, 1, window);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (on_view_changed), window);
  update_action (window);
}
