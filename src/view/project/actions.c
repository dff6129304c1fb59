/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/project/actions.h"

#include "base/system/disk.h"
#include "model/project/loading.h"
#include "view/actions/file/recent.h"
#include "view/project/indexer.h"
#include "view/project/load.h"
#include "view/project/repair.h"
#include "view/project/size-dialog.h"
#include "view/state/labels.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"

#include <glib/gi18n.h>

typedef struct {
  const char *folder;
  BrresWalk *walk;
} Walking;

static BrresProject *get_project (BrresWindow *window) {
  return brres_view_get_project (brres_window_get_view (window));
}

/* The project's path of the file that is shown, or NULL. */
static const char *get_shown_path (BrresWindow *window) {
  const BrresDocument *document = brres_view_get_document (brres_window_get_view (window));
  return document ? brres_project_find_path (get_project (window), document->home.path) : NULL;
}

static gboolean walk_folder (gpointer data, BrresProgress *progress, GError **error) {
  Walking *walking = data;
  walking->walk = brres_walk_new (walking->folder, progress, error);
  return walking->walk != NULL;
}

/* Files with edits stay open, so there is nothing to lose and nothing to ask. */
static void close_folder (BrresWindow *window) {
  brres_project_unload (get_project (window), NULL, 0);
  brres_project_close (get_project (window));
}

static void open_folder (BrresWindow *window, const char *path) {
  g_autofree char *folder = brres_disk_get_real_path (path);
  g_autofree char *name = brres_label_file (folder);
  g_autofree char *title = g_strdup_printf (_ ("Listing the files of %s"), name);
  g_autoptr (GError) error = NULL;
  Walking walking = { folder, NULL };
  if (!brres_job_run (GTK_WINDOW (window), title, walk_folder, &walking, &error)) {
    brres_tell_error (GTK_WINDOW (window), _ ("Cannot open"), error);
    return;
  }
  const BrresWalk *old = brres_project_get_walk (get_project (window));
  if (old && strcmp (old->top, folder) != 0)
    close_folder (window);
  brres_project_take_walk (get_project (window), walking.walk);
  brres_recent_add (folder);
  if (!brres_view_get_item (brres_window_get_view (window)))
    return; /* the overview shows */
  g_autofree char *text = g_strdup_printf (_ ("The files of %s are now in the outline."), name);
  brres_window_flash (window, text);
}

static void open_given_folder (BrresWindow *window, GVariant *path) {
  open_folder (window, g_variant_get_bytestring (path));
}

static void open_chosen_folder (BrresWindow *window) {
  g_autofree char *start = brres_window_get_folder (window);
  g_autofree char *path =
      brres_choose_folder (GTK_WINDOW (window), _ ("Open a Mod’s Folder"), start);
  if (path)
    open_folder (window, path);
}

static void link_files (BrresWindow *window) {
  const char *shown = get_shown_path (window);
  g_autofree char *folder = brres_window_get_folder (window);
  g_auto (GStrv) chosen = brres_choose_files (
      GTK_WINDOW (window), _ ("Files That the Game Loads With This One"), folder, TRUE, TRUE);
  if (!chosen)
    return;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add (builder, shown);
  g_strv_builder_addv (builder, (const char **) chosen);
  g_auto (GStrv) paths = g_strv_builder_end (builder);
  g_autoptr (GError) error = NULL;
  if (!brres_project_link (get_project (window), (const char *const *) paths, &error))
    brres_tell_error (GTK_WINDOW (window), _ ("Cannot link the files"), error);
  else if (brres_load_file (window, shown))
    brres_window_flash (window,
                        _ ("These files now find each other’s names, and edits reach them all"));
}

static void unlink_file (BrresWindow *window) {
  g_autoptr (GError) error = NULL;
  if (brres_project_unlink (get_project (window), get_shown_path (window), &error))
    brres_window_flash (window, _ ("This file is no longer linked with others"));
  else
    brres_tell_error (GTK_WINDOW (window), _ ("Cannot unlink the file"), error);
}

static void update_actions (BrresWindow *window) {
  GActionMap *map = G_ACTION_MAP (window);
  const BrresItem *item = brres_view_get_item (brres_window_get_view (window));
  gboolean has_folder = brres_project_get_walk (get_project (window)) != NULL;
  const char *shown = get_shown_path (window);
  brres_action_set_enabled (map, "close-folder", has_folder);
  brres_action_set_enabled (map, "repair-all", has_folder || item);
  brres_action_set_enabled (map, "link-files", shown != NULL);
  brres_action_set_enabled (map, "unlink-file",
                            brres_project_is_linked (get_project (window), shown));
  brres_action_set_enabled (map, "file-size",
                            item && item->snapshot->root->kind != BRRES_PART_LIST);
}

static void on_view_changed (BrresWindow *window, guint changes) {
  if (changes & (BRRES_VIEW_FILES | BRRES_VIEW_ITEM | BRRES_VIEW_PROJECT))
    update_actions (window);
}

void brres_projects_install (BrresWindow *window) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("open-folder", open_chosen_folder, "<Primary><Shift>f"),
    BRRES_ACTION ("close-folder", close_folder, NULL),
    BRRES_ACTION ("link-files", link_files, NULL),
    BRRES_ACTION ("unlink-file", unlink_file, NULL),
    BRRES_ACTION ("repair-all", brres_repair_all_files, "<Primary><Shift>F9"),
    BRRES_ACTION ("file-size", brres_size_dialog_run, NULL),
  };
  GActionMap *map = G_ACTION_MAP (window);
  brres_actions_add (map, actions, G_N_ELEMENTS (actions), window);
  brres_action_add_with_parameter (map, "open-project", "ay", G_CALLBACK (open_given_folder),
                                   window);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (on_view_changed), window);
  update_actions (window);
  brres_indexer_install (window);
}
