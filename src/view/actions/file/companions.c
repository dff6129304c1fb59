/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/file/companions.h"

#include "model/document/companions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"

#include <glib/gi18n.h>

typedef struct {
  const GPtrArray *paths;
  GPtrArray *documents;
} Reading;

static gboolean read_all (gpointer data, BrresProgress *progress, GError **error) {
  Reading *reading = data;
  reading->documents = brres_companions_read (reading->paths, progress, error);
  return TRUE;
}

static void read_paths (GtkWindow *window, BrresWorkspace *workspace, const GPtrArray *paths,
                        GError **error) {
  if (paths->len == 0)
    return;
  Reading reading = { paths, NULL };
  brres_job_run (window, _ ("Reading the files that go with this one"), read_all, &reading, error);
  brres_workspace_add_companions (workspace, reading.documents);
  g_ptr_array_unref (reading.documents);
}

gboolean brres_read_companions (GtkWindow *window, BrresWorkspace *workspace,
                                const BrresSnapshot *file) {
  g_autoptr (GPtrArray) paths = brres_workspace_list_unread (workspace, file);
  g_autoptr (GError) error = NULL;
  read_paths (window, workspace, paths, &error);
  if (!error || g_error_matches (error, BRRES_ERROR, BRRES_ERROR_CANCELLED))
    return !error;
  g_autofree char *detail = g_strdup_printf (
      _ ("%s\n\nThe game loads that file with %s, and the edit cannot be made in it."),
      error->message, file->title);
  return brres_ask (window, _ ("A file that goes with this one cannot be read"), detail,
                    BRRES_DESTRUCTIVE, _ ("_Go On Without It"), NULL);
}

void brres_read_pair (GtkWindow *window, BrresWorkspace *workspace, const BrresDocument *document) {
  if (document->pair.path || brres_workspace_find_unequal_pair (workspace, document))
    return;
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  char *path = brres_document_find_pair (document);
  if (path)
    g_ptr_array_add (paths, path);
  read_paths (window, workspace, paths, NULL); /* the first edit says why, if this fails */
}
