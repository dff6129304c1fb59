/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/project/load.h"

#include "model/project/loading.h"
#include "view/state/labels.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"

#include <glib/gi18n.h>

#define MAX_LOADED ((gsize) 48 << 20) /* bytes on disk, which is two or three fighters */

typedef struct {
  const GPtrArray *paths;
  const char *wanted;
  GPtrArray *documents;
} Reading;

static gboolean read_files (gpointer data, BrresProgress *progress, GError **error) {
  Reading *reading = data;
  reading->documents = brres_project_read_files (reading->paths, reading->wanted, progress, error);
  return reading->documents != NULL;
}

const BrresSnapshot *brres_load_file (BrresWindow *window, const char *path) {
  BrresProject *project = brres_view_get_project (brres_window_get_view (window));
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  if (!brres_project_find_path (project, path))
    return NULL;
  g_autoptr (GPtrArray) paths = brres_project_list_unopened (project, path);
  g_autofree char *name = brres_label_file (path);
  g_autofree char *title = g_strdup_printf (_ ("Opening %s"), name);
  g_autoptr (GError) error = NULL;
  Reading reading = { paths, path, NULL };
  if (!brres_job_run (GTK_WINDOW (window), title, read_files, &reading, &error)) {
    brres_tell_error (GTK_WINDOW (window), _ ("Cannot open"), error);
    return NULL;
  }
  brres_workspace_add_all (workspace, reading.documents);
  g_ptr_array_unref (reading.documents);
  const BrresDocument *document = brres_workspace_find_path (workspace, path);
  if (!document)
    return NULL;
  /* Or the view would fall back on some other file when the one that it shows is closed. */
  brres_view_enter (brres_window_get_view (window), document->snapshot->items);
  brres_project_unload (project, document->snapshot, MAX_LOADED);
  return document->snapshot;
}

static BrresWindow *get_window (GtkWidget *widget) {
  return BRRES_WINDOW (gtk_widget_get_toplevel (widget));
}

static void enter (BrresWindow *window, gpointer path) {
  BrresProject *project = brres_view_get_project (brres_window_get_view (window));
  brres_load_file (window, brres_project_find_path (project, path));
}

void brres_enter_file (GtkWidget *widget, const char *path) {
  brres_window_defer (get_window (widget), enter, g_strdup (path), g_free);
}

static gboolean go_if_open (BrresWindow *window, const BrresProjectPlace *place) {
  BrresView *view = brres_window_get_view (window);
  BrresTarget target = brres_project_resolve (brres_view_get_project (view), place);
  brres_view_go_to (view, target);
  return target.item != NULL;
}

static void load_and_go (BrresWindow *window, gpointer data) {
  const BrresProjectPlace *place = data;
  if (!go_if_open (window, place) && brres_load_file (window, place->path))
    go_if_open (window, place);
}

void brres_go_to_place (GtkWidget *widget, const BrresProjectPlace *place) {
  BrresProjectPlace later = { .path = place->path, .spot = place->spot };
  if (!go_if_open (get_window (widget), place))
    brres_window_defer (get_window (widget), load_and_go, g_memdup2 (&later, sizeof later), g_free);
}

char *brres_label_project_place (const BrresProjectPlace *place) {
  g_autofree char *trail = brres_file_index_describe_item (place->index, place->spot.item);
  return *trail ? g_steal_pointer (&trail) : g_strdup (place->label);
}
