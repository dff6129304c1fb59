/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/file/open.h"

#include "base/system/folder.h"
#include "model/document/companions.h"
#include "view/actions/file/companions.h"
#include "view/actions/file/recent.h"
#include "view/state/labels.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"
#include "view/widgets/notices.h"

#include <glib/gi18n.h>

typedef struct {
  const char *path;
  BrresOpenMode mode;
  BrresDocument *document;
} Reading;

static gboolean read_and_check (gpointer data, BrresProgress *progress, GError **error) {
  Reading *reading = data;
  reading->document = brres_document_open (reading->path, reading->mode, progress, error);
  return reading->document && brres_snapshot_get_problems (reading->document->snapshot);
}

static BrresDocument *read_document (GtkWindow *window, const char *path, BrresOpenMode mode,
                                     GError **error) {
  g_autofree char *name = brres_label_file (path);
  g_autofree char *title = g_strdup_printf (_ ("Opening %s"), name);
  Reading reading = { path, mode, NULL };
  brres_job_run (window, title, read_and_check, &reading, error);
  return reading.document;
}

BrresDocument *brres_read_document (GtkWindow *window, const char *path, GError **error) {
  return read_document (window, path, BRRES_OPEN_LISTS_TOO, error);
}

static void offer_companions (BrresWindow *window, const BrresDocument *document) {
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  GtkBox *notices = brres_window_get_notices (window);
  brres_read_pair (GTK_WINDOW (window), workspace, document);
  const BrresDocument *other = brres_workspace_find_unequal_pair (workspace, document);
  if (other && (document->home.packing.n_codecs == 0 ||
                !brres_workspace_find_path (workspace, other->home.path))) {
    g_autofree char *text =
        g_strdup_printf (_ ("%s and %s should hold the same, but differ. Edits are made in both."),
                         document->snapshot->title, other->snapshot->title);
    brres_notices_add (notices, text, NULL, NULL, NULL);
  }
  g_autofree char *motion = document->snapshot->scope.role == BRRES_FILE_COSTUME
                                ? brres_document_find_companion (document, BRRES_FILE_MOTION)
                                : NULL;
  if (motion && !brres_workspace_find_path (workspace, motion)) {
    g_autofree char *name = brres_label_file (motion);
    g_autofree char *button = g_strdup_printf (_ ("Open %s"), name);
    brres_notices_add (
        notices, _ ("To play this fighter's animations, open their file. Edits reach it anyway."),
        button, "open-companion", motion);
  }
}

static void tell_of_contents (BrresWindow *window, const BrresDocument *document) {
  GtkBox *notices = brres_window_get_notices (window);
  const char *title = document->snapshot->title;
  g_autofree char *emptiness = brres_document_explain_emptiness (document);
  if (emptiness) {
    g_autofree char *text = g_strdup_printf ("%s: %s.", title, emptiness);
    brres_notices_add (notices, text, NULL, NULL, NULL);
  }
}

/* NULL if it fails, or was open already. */
static BrresDocument *open_path (BrresWindow *window, const char *path, gboolean shows,
                                 GError **error) {
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  BrresDocument *document = brres_workspace_find_path (workspace, path);
  if (document && shows)
    brres_view_enter (brres_window_get_view (window), document->snapshot->items);
  BrresOpenMode mode = shows ? BRRES_OPEN_LISTS_TOO | BRRES_OPEN_DAMAGED_TOO : BRRES_OPEN_LISTS_TOO;
  document = document ? NULL : read_document (GTK_WINDOW (window), path, mode, error);
  if (!document)
    return NULL;
  if (shows)
    brres_window_add_document (window, document);
  else
    brres_workspace_add (workspace, document);
  brres_recent_add (path);
  document = brres_workspace_find_path (workspace, path);
  gboolean has_joined_its_pair = strcmp (document->home.path, path) != 0;
  return has_joined_its_pair ? NULL : document;
}

static void open_paths (BrresWindow *window, const char *const *paths, gboolean shows) {
  g_autoptr (GPtrArray) opened = g_ptr_array_new ();
  g_autoptr (GString) failures = g_string_new (NULL);
  for (; *paths; paths++) {
    g_autofree char *path = g_canonicalize_filename (*paths, NULL);
    g_autoptr (GError) error = NULL;
    if (brres_disk_is_folder (path))
      continue;
    BrresDocument *document = open_path (window, path, shows, &error);
    if (g_error_matches (error, BRRES_ERROR, BRRES_ERROR_CANCELLED))
      break;
    if (error)
      g_string_append_printf (failures, "%s%s", failures->len ? "\n\n" : "", error->message);
    if (document)
      g_ptr_array_add (opened, document);
  }
  for (guint i = 0; i < opened->len; i++) {
    offer_companions (window, opened->pdata[i]);
    tell_of_contents (window, opened->pdata[i]);
  }
  if (failures->len > 0)
    brres_tell_error (GTK_WINDOW (window), _ ("Cannot open"),
                      &(GError){ BRRES_ERROR, BRRES_ERROR_FOREIGN, failures->str });
}

void brres_open_paths (BrresWindow *window, const char *const *paths) {
  guint n_folders = 0;
  for (const char *const *path = paths; *path; path++)
    if (brres_disk_is_folder (*path) && n_folders++ == 0)
      g_action_group_activate_action (G_ACTION_GROUP (window), "open-project",
                                      g_variant_new_bytestring (*path));
  if (n_folders > 1)
    brres_notices_add (
        brres_window_get_notices (window),
        _ ("One folder can be open at a time. For several, open the one that holds them."), NULL,
        NULL, NULL);
  open_paths (window, paths, TRUE);
}

/* An image or a scene goes to the editor that would take it if it were dropped. */
static gboolean is_for_an_editor (BrresWindow *window, const char *const *paths) {
  return !brres_file_may_be_ours (paths[0]) && brres_window_offer_files (window, paths);
}

static void open_chosen (BrresWindow *window) {
  g_autofree char *folder = brres_window_get_folder (window);
  g_auto (GStrv) paths = brres_choose_files (GTK_WINDOW (window), _ ("Open"), folder, TRUE, TRUE);
  if (paths && !is_for_an_editor (window, (const char *const *) paths))
    brres_open_paths (window, (const char *const *) paths);
}

static void open_one (BrresWindow *window, GVariant *path) {
  g_autofree char *copy = g_variant_dup_bytestring (path, NULL);
  brres_open_paths (window, (const char *const[]){ copy, NULL });
}

static void open_companion (BrresWindow *window, GVariant *path) {
  open_paths (window, (const char *const[]){ g_variant_get_bytestring (path), NULL }, FALSE);
}

void brres_opening_install (BrresWindow *window) {
  static const BrresAction action = BRRES_ACTION ("open", open_chosen, "<Primary>o");
  GActionMap *map = G_ACTION_MAP (window);
  brres_actions_add (map, &action, 1, window);
  brres_action_add_with_parameter (map, "open-path", "ay", G_CALLBACK (open_one), window);
  brres_action_add_with_parameter (map, "open-companion", "ay", G_CALLBACK (open_companion),
                                   window);
}
