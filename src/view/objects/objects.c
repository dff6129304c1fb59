/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/objects/objects.h"

#include "model/edit/motion/scene-contents.h"
#include "view/actions/forms.h"
#include "view/objects/object-chooser.h"
#include "view/properties/panel.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"

#include <glib/gi18n.h>

typedef struct {
  const char *path;
  BrresSnapshot *file;
} Reading;

static gboolean read_file (gpointer data, BrresProgress *progress, GError **error) {
  Reading *reading = data;
  g_autoptr (BrresDocument) document =
      brres_document_open (reading->path, BRRES_OPEN_FORMATS, progress, error);
  reading->file = document ? brres_snapshot_ref (document->snapshot) : NULL;
  return document != NULL;
}

/* A file that is open counts as it is in the window. The caller owns the result. */
static BrresSnapshot *open_source (BrresWindow *window, const char *path, GError **error) {
  BrresWorkspace *workspace = brres_view_get_workspace (brres_window_get_view (window));
  const BrresDocument *open = brres_workspace_find_path (workspace, path);
  Reading reading = { path, open ? brres_snapshot_ref (open->snapshot) : NULL };
  if (!open &&
      !brres_job_run (GTK_WINDOW (window), _ ("Reading the file"), read_file, &reading, error))
    g_clear_pointer (&reading.file, brres_snapshot_unref);
  return reading.file;
}

static void ask_which_objects (BrresWindow *window, GPtrArray *edits) {
  g_autofree char *folder = brres_window_get_folder (window);
  g_auto (GStrv) paths =
      brres_choose_files (GTK_WINDOW (window), _ ("Copy Objects From"), folder, FALSE, FALSE);
  if (!paths)
    return;
  if (brres_path_is_scene (paths[0])) {
    brres_edit_set (edits->pdata[0], "from", paths[0]);
    brres_window_run_form (window, edits, brres_form_perform);
    return;
  }
  g_autoptr (GError) error = NULL;
  g_autoptr (BrresSnapshot) file = open_source (window, paths[0], &error);
  BrresTarget group =
      brres_view_resolve (brres_window_get_view (window), ((BrresEdit *) edits->pdata[0])->target);
  g_autoptr (GPtrArray) copies =
      file && group.item
          ? brres_object_chooser_run (GTK_WINDOW (window), file, paths[0], group.item, &error)
          : NULL;
  if (copies)
    brres_form_perform (window, copies);
  else if (error)
    brres_tell_error (GTK_WINDOW (window), _ ("No object can be copied from this file"), error);
}

/* The nearest member or ARC that holds what is shown; or NULL. */
static const BrresItem *find_member (BrresWindow *window) {
  const BrresItem *item = brres_view_get_item (brres_window_get_view (window));
  while (item && item->part->kind != BRRES_PART_ARC && !item->part->member_header)
    item = item->parent;
  return item;
}

static void edit_member (BrresWindow *window) {
  if (!brres_window_commit_fields (window))
    return;
  const BrresItem *member = find_member (window);
  BrresView *view = brres_window_get_view (window);
  const char *first_key = member->parent && member->part->member_header ? "type" : "name";
  brres_view_go_to (view, (BrresTarget){ member, 0 });
  g_action_group_change_action_state (G_ACTION_GROUP (window), "details",
                                      g_variant_new_boolean (TRUE));
  brres_property_panel_activate (brres_window_get_properties (window), first_key);
}

static void update_actions (BrresWindow *window) {
  brres_action_set_enabled (G_ACTION_MAP (window), "edit-member", find_member (window) != NULL);
}

void brres_objects_install (BrresWindow *window) {
  static const BrresAction action = BRRES_ACTION ("edit-member", edit_member, NULL);
  brres_actions_add (G_ACTION_MAP (window), &action, 1, window);
  brres_window_set_form (window, &brres_add_object_edit, ask_which_objects);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_actions), window);
  update_actions (window);
}
