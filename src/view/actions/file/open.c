/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/file/open.h"

#include "model/games/brawl.h"
#include "view/actions/file/recent.h"
#include "view/state/labels.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"
#include "view/widgets/notices.h"

#include <glib/gi18n.h>

typedef struct {
  const char *path;
  BrresDocument *document;
} Reading;

static gboolean read_and_check (gpointer data, BrresProgress *progress, GError **error) {
  Reading *reading = data;
  reading->document = brres_document_open (reading->path, BRRES_OPEN_LISTS_TOO, progress, error);
  return reading->document && brres_snapshot_get_problems (reading->document->snapshot);
}

BrresDocument *brres_read_document (GtkWindow *window, const char *path, GError **error) {
  g_autofree char *name = brres_label_file (path);
  g_autofree char *title = g_strdup_printf (_ ("Opening %s"), name);
  Reading reading = { path, NULL };
  brres_job_run (window, title, read_and_check, &reading, error);
  return reading.document;
}

static void offer_companions (BrresWindow *window, const BrresDocument *document) {
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  GtkBox *notices = brres_window_get_notices (window);
  g_autofree char *motion = brres_find_motion_file (document->snapshot, document->home.path);
  if (motion && !brres_workspace_find_path (workspace, motion)) {
    g_autofree char *name = brres_label_file (motion);
    g_autofree char *text =
        g_strdup_printf (_ ("Open %s too, so that its animations follow renames?"), name);
    brres_notices_add (notices, text, _ ("Open It"), "open-companion", motion);
  }
  g_autofree char *twin = brres_find_twin_file (document->home.path);
  if (twin && !brres_workspace_find_path (workspace, twin)) {
    g_autofree char *name = brres_label_file (twin);
    g_autofree char *text =
        g_strdup_printf (_ ("The game also loads %s. Save edits to both?"), name);
    brres_notices_add (notices, text, _ ("Keep in Step"), "keep-twin", twin);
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
  const GPtrArray *problems = brres_snapshot_get_problems (document->snapshot);
  for (guint i = 0; i < problems->len; i++) {
    if (((const BrresProblem *) problems->pdata[i])->n_victims > 0) {
      g_autofree char *text =
          g_strdup_printf (_ ("%s has names that the game cannot find."), title);
      brres_notices_add_passing (notices, text, _ ("Show Why"), "first-problem",
                                 document->home.path);
      return;
    }
  }
}

/* NULL if it fails, or was open already. */
static BrresDocument *open_path (BrresWindow *window, const char *path, gboolean shows,
                                 GError **error) {
  BrresDocument *document = brres_workspace_find_path (brres_window_get_workspace (window), path);
  if (document && shows)
    brres_view_enter (brres_window_get_view (window), document->snapshot->items);
  document = document ? NULL : brres_read_document (GTK_WINDOW (window), path, error);
  if (!document)
    return NULL;
  if (shows)
    brres_window_add_document (window, document);
  else
    brres_workspace_add (brres_window_get_workspace (window), document);
  brres_recent_add (path);
  return document;
}

static void open_paths (BrresWindow *window, const char *const *paths, gboolean shows) {
  g_autoptr (GPtrArray) opened = g_ptr_array_new ();
  g_autoptr (GString) failures = g_string_new (NULL);
  for (; *paths; paths++) {
    g_autofree char *path = g_canonicalize_filename (*paths, NULL);
    g_autoptr (GError) error = NULL;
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
  open_paths (window, paths, TRUE);
}

static void open_chosen (BrresWindow *window) {
  g_autofree char *folder = brres_window_get_folder (window);
  g_auto (GStrv) paths = brres_choose_files (GTK_WINDOW (window), _ ("Open"), folder, TRUE, TRUE);
  if (paths)
    brres_open_paths (window, (const char *const *) paths);
}

static void open_one (BrresWindow *window, GVariant *path) {
  g_autofree char *copy = g_variant_dup_bytestring (path, NULL);
  brres_open_paths (window, (const char *const[]){ copy, NULL });
}

static void open_companion (BrresWindow *window, GVariant *path) {
  open_paths (window, (const char *const[]){ g_variant_get_bytestring (path), NULL }, FALSE);
}

static void keep_twin (BrresWindow *window, GVariant *parameter) {
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  const char *path = g_variant_get_bytestring (parameter);
  g_autofree char *own_path = brres_find_twin_file (path);
  BrresDocument *document = own_path ? brres_workspace_find_path (workspace, own_path) : NULL;
  if (!document || brres_workspace_find_path (workspace, path))
    return;
  g_autoptr (GError) error = NULL;
  g_autoptr (BrresDocument) twin = brres_read_document (GTK_WINDOW (window), path, &error);
  if (!twin) {
    brres_tell_error (GTK_WINDOW (window), _ ("Cannot open"), error);
    return;
  }
  g_autofree char *detail = g_strdup_printf (
      _ ("%s does not hold the same as %s. Keeping it in step replaces all of it at "
         "the next save."),
      twin->snapshot->title, document->snapshot->title);
  if (brres_documents_are_twins (document, twin) ||
      brres_ask (GTK_WINDOW (window), _ ("The two files differ"), detail, BRRES_DESTRUCTIVE,
                 _ ("_Keep in Step Anyway"), NULL))
    brres_workspace_set_twin (workspace, document, &twin->home);
}

void brres_opening_install (BrresWindow *window) {
  static const BrresAction action = BRRES_ACTION ("open", open_chosen, "<Primary>o");
  GActionMap *map = G_ACTION_MAP (window);
  brres_actions_add (map, &action, 1, window);
  brres_action_add_with_parameter (map, "open-path", "ay", G_CALLBACK (open_one), window);
  brres_action_add_with_parameter (map, "open-companion", "ay", G_CALLBACK (open_companion),
                                   window);
  brres_action_add_with_parameter (map, "keep-twin", "ay", G_CALLBACK (keep_twin), window);
}
