/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/file/save.h"

#include "base/name.h"
#include "base/system/folder.h"
#include "base/system/replacement.h"
#include "model/document/save.h"
#include "model/edit/entries/entries.h"
#include "model/games/games.h"
#include "model/project/project.h"
#include "view/actions/file/companions.h"
#include "view/actions/file/recent.h"
#include "view/state/labels.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"

#include <glib/gi18n.h>

enum {
  MAX_NAMED = 8, /* files; of more, a message gives the number */
};

typedef struct {
  GArray *jobs;
  BrresSaveMode mode;
} Saving;

static gboolean run_save (gpointer data, BrresProgress *progress, GError **error) {
  const Saving *saving = data;
  return brres_save (saving->jobs, saving->mode, progress, error);
}

static void tell_of_saved (BrresWindow *window, const GArray *jobs) {
  g_autoptr (GString) names = g_string_new (NULL);
  for (guint i = 0; i < jobs->len; i++) {
    g_autofree char *name =
        brres_label_file (g_array_index (jobs, BrresSaveJob, i).destination.path);
    g_string_append_printf (names, "%s%s", i ? ", " : "", name);
  }
  if (jobs->len > MAX_NAMED)
    g_string_printf (names, ngettext ("%u file", "%u files", jobs->len), jobs->len);
  g_autofree char *text = g_strdup_printf (_ ("Saved %s"), names->str);
  brres_window_flash (window, jobs->len ? text : _ ("Nothing has changed since the last save"));
}

static gboolean save_jobs (BrresWindow *window, GArray *jobs) {
  Saving saving = { jobs, BRRES_SAVE_CAREFULLY };
  g_autoptr (GError) error = NULL;
  brres_job_run (GTK_WINDOW (window), _ ("Saving"), run_save, &saving, &error);
  if (g_error_matches (error, BRRES_ERROR, BRRES_ERROR_STALE)) {
    if (!brres_ask (GTK_WINDOW (window), _ ("Overwrite the other program's changes?"),
                    error->message, BRRES_DESTRUCTIVE, _ ("_Overwrite"), NULL))
      return FALSE;
    g_clear_error (&error);
    saving.mode = BRRES_SAVE_OVERWRITING;
    brres_job_run (GTK_WINDOW (window), _ ("Saving"), run_save, &saving, &error);
  }
  brres_workspace_note_saved (brres_window_get_workspace (window), jobs);
  if (error)
    brres_tell_error (GTK_WINDOW (window), _ ("Cannot save"), error);
  else
    tell_of_saved (window, jobs);
  return !error;
}

static gboolean accept_lost_names (BrresWindow *window, const BrresDocument *document) {
  if (document->snapshot->root->kind == BRRES_PART_LIST || !brres_document_is_modified (document))
    return TRUE;
  g_autoptr (GArray) lost = brres_snapshot_find_newly_lost (document->snapshot, document->saved);
  if (lost->len == 0)
    return TRUE;
  g_autofree char *first =
      brres_name_to_text (brres_target_get_name (g_array_index (lost, BrresTarget, 0)));
  g_autofree char *detail = g_strdup_printf (
      ngettext ("In %s the game would no longer find %u name, “%s”.",
                "In %s the game would no longer find %u names, such as “%s”.", lost->len),
      document->snapshot->title, lost->len, first);
  return brres_ask (GTK_WINDOW (window), _ ("Save a broken tree?"), detail, BRRES_DESTRUCTIVE,
                    _ ("Save _Anyway"), NULL);
}

static gboolean require_not_open (BrresWindow *window, const char *path,
                                  const BrresDocument *except) {
  const BrresDocument *holder =
      brres_workspace_find_path (brres_window_get_workspace (window), path);
  if (!holder || holder == except)
    return TRUE;
  g_autofree char *name = brres_label_file (path);
  g_autoptr (GError) error = NULL;
  brres_fail (&error, BRRES_ERROR_REFUSED,
              _ ("%s is open, and would be overwritten. Close it first, or choose another name"),
              name);
  brres_tell_error (GTK_WINDOW (window), _ ("Cannot save"), error);
  return FALSE;
}

/* The last job saves `document` as `path`. If it is half of a pair, the other half goes along. */
static gboolean add_pair_job_as (BrresWindow *window, GArray *jobs, const BrresDocument *document,
                                 const char *path) {
  const BrresDocument *unequal =
      brres_workspace_find_unequal_pair (brres_window_get_workspace (window), document);
  g_autofree char *other_path =
      unequal || document->pair.path ? brres_games_get_pair_path (path) : NULL;
  if (!other_path)
    return TRUE;
  g_autofree char *name = brres_label_file (other_path);
  g_autofree char *title = g_strdup_printf (_ ("Replace %s too?"), name);
  if (!require_not_open (window, other_path, NULL) ||
      (brres_disk_exists (other_path) &&
       !brres_ask (GTK_WINDOW (window), title,
                   _ ("The game loads either file of the pair, so they are saved together."),
                   BRRES_DESTRUCTIVE, _ ("_Replace"), NULL)))
    return FALSE;
  const BrresDocument half = { document->snapshot, .home = document->pair };
  BrresPacking packing = brres_document_choose_packing (unequal ? unequal : &half, other_path);
  if (unequal)
    brres_save_jobs_add_as (jobs, unequal->snapshot, other_path, packing);
  else
    brres_save_jobs_add_pair_as (jobs, other_path, packing);
  return TRUE;
}

static gboolean add_job_as (BrresWindow *window, GArray *jobs, const BrresDocument *document) {
  g_autofree char *folder = brres_window_get_folder (window);
  gboolean needs_extension =
      !document->home.path && document->snapshot->root->kind == BRRES_PART_LIST;
  g_autofree char *name =
      g_strconcat (document->snapshot->title, needs_extension ? ".txt" : "", NULL);
  g_autofree char *path = brres_choose_save_path (GTK_WINDOW (window), _ ("Save As"), folder,
                                                  g_strdelimit (name, "/", '-'));
  if (!path || !require_not_open (window, path, document))
    return FALSE;
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  if (brres_workspace_find_path (workspace, path)) {
    brres_save_jobs_add (jobs, document, document->snapshot);
    return TRUE;
  }
  brres_read_pair (GTK_WINDOW (window), workspace, document);
  brres_save_jobs_add_as (jobs, document->snapshot, path,
                          brres_document_choose_packing (document, path));
  return add_pair_job_as (window, jobs, document, path);
}

/* Saves the documents together. Those with no file yet, or all with `as`, ask for one. */
static gboolean save_documents (BrresWindow *window, const GPtrArray *documents, gboolean as) {
  g_autoptr (GArray) jobs = brres_save_jobs_new ();
  for (guint i = 0; i < documents->len; i++) {
    const BrresDocument *document = documents->pdata[i];
    if (!accept_lost_names (window, document))
      return FALSE;
    if (document->home.path && !as)
      brres_save_jobs_add (jobs, document, document->snapshot);
    else if (!add_job_as (window, jobs, document))
      return FALSE;
  }
  if (!save_jobs (window, jobs))
    return FALSE;
  BrresProject *project = brres_view_get_project (brres_window_get_view (window));
  for (guint i = 0; i < documents->len; i++) {
    const char *path = ((const BrresDocument *) documents->pdata[i])->home.path;
    if (!brres_project_find_path (project, path)) /* or else the folder stands for it */
      brres_recent_add (path);
  }
  return TRUE;
}

/* The files with edits; with `on_disk`, only those that have a path. */
static GPtrArray *list_modified (BrresWindow *window, gboolean on_disk) {
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  GPtrArray *documents = g_ptr_array_new ();
  for (guint i = 0; i < brres_workspace_get_n_documents (workspace); i++) {
    BrresDocument *document = brres_workspace_get_document (workspace, i);
    if (brres_document_is_modified (document) && (document->home.path || !on_disk))
      g_ptr_array_add (documents, document);
  }
  return documents;
}

static BrresDocument *get_shown (BrresWindow *window) {
  return brres_view_get_document (brres_window_get_view (window));
}

/* One edit can span several files, so they are saved together. */
static void save (BrresWindow *window) {
  if (!brres_window_commit_fields (window))
    return;
  g_autoptr (GPtrArray) documents = list_modified (window, TRUE);
  if (!get_shown (window)->home.path)
    g_ptr_array_add (documents, get_shown (window));
  save_documents (window, documents, FALSE);
}

static void save_as (BrresWindow *window) {
  if (!brres_window_commit_fields (window))
    return;
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_ptr_array_add (documents, get_shown (window));
  save_documents (window, documents, TRUE);
}

static gboolean may_close (BrresWindow *window, const GPtrArray *modified) {
  if (modified->len == 0)
    return TRUE;
  g_autoptr (GString) detail = g_string_new (_ ("There are unsaved edits in:"));
  for (guint i = 0; i < MIN (modified->len, MAX_NAMED); i++)
    g_string_append_printf (detail, "\n%s",
                            ((const BrresDocument *) modified->pdata[i])->snapshot->title);
  if (modified->len > MAX_NAMED)
    g_string_append_printf (detail, _ ("\nand %u more"), modified->len - MAX_NAMED);
  int answer = brres_ask (GTK_WINDOW (window), _ ("Save before closing?"), detail->str,
                          BRRES_DESTRUCTIVE, _ ("_Discard"), _ ("_Save"), NULL);
  return answer == 1 || (answer == 2 && save_documents (window, modified, FALSE));
}

/* An edit that spans files is saved in all of them or in none, so they are closed together. */
static GPtrArray *list_with_sharers (BrresWindow *window, BrresDocument *first) {
  g_autoptr (GPtrArray) modified = list_modified (window, FALSE);
  GPtrArray *documents = g_ptr_array_new ();
  if (g_ptr_array_remove (modified, first))
    g_ptr_array_add (documents, first);
  for (guint i = 0; i < documents->len; i++)
    for (guint k = modified->len; k-- > 0;)
      if (brres_workspace_share_an_edit (brres_window_get_workspace (window), documents->pdata[i],
                                         modified->pdata[k]))
        g_ptr_array_add (documents, g_ptr_array_remove_index (modified, k));
  return documents;
}

static void close_file (BrresWindow *window) {
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  BrresDocument *document = get_shown (window);
  g_autoptr (GPtrArray) modified = list_with_sharers (window, document);
  if (!may_close (window, modified))
    return;
  for (guint i = 1; i < modified->len; i++)
    if (brres_document_is_modified (modified->pdata[i])) /* its edits were discarded too */
      brres_workspace_close (workspace, modified->pdata[i]);
  brres_workspace_close (workspace, document);
}

static void close_all (BrresWindow *window) {
  g_autoptr (GPtrArray) modified = list_modified (window, FALSE);
  if (!may_close (window, modified))
    return;
  brres_activate_action (GTK_WIDGET (window), "close-folder");
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  for (guint i = 0; i < brres_workspace_get_n_documents (workspace); i++)
    g_ptr_array_add (documents, brres_workspace_get_document (workspace, i));
  brres_workspace_close_all (workspace, documents);
}

static gboolean on_delete (BrresWindow *window) {
  g_autoptr (GPtrArray) modified = list_modified (window, FALSE);
  return !may_close (window, modified);
}

static void save_script (BrresWindow *window) {
  char *script =
      brres_workspace_get_script (brres_window_get_workspace (window), get_shown (window));
  g_autoptr (GError) error = NULL;
  if (!script) {
    brres_fail (&error, BRRES_ERROR_REFUSED, _ ("No edit has been made in this file yet"));
    brres_tell_error (GTK_WINDOW (window), _ ("There is no history to save"), error);
    return;
  }
  g_autoptr (GBytes) text = g_bytes_new_take (script, strlen (script));
  g_autofree char *folder = brres_window_get_folder (window);
  g_autofree char *path = brres_choose_save_path (
      GTK_WINDOW (window), _ ("Save History as a Script"), folder, _ ("edits.txt"));
  if (path && require_not_open (window, path, NULL) && !brres_disk_write (path, text, &error))
    brres_tell_error (GTK_WINDOW (window), _ ("Cannot save"), error);
}

static void update_actions (BrresWindow *window) {
  static const char *const names[] = { "save", "save-as", "close-file", "save-script" };
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    brres_action_set_enabled (G_ACTION_MAP (window), names[i], get_shown (window) != NULL);
  gboolean has_files = brres_workspace_get_n_documents (brres_window_get_workspace (window)) > 0;
  BrresProject *project = brres_view_get_project (brres_window_get_view (window));
  brres_action_set_enabled (G_ACTION_MAP (window), "close-all",
                            has_files || brres_project_get_walk (project));
}

void brres_saving_install (BrresWindow *window) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("save", save, "<Primary>s"),
    BRRES_ACTION ("save-as", save_as, "<Primary><Shift>s"),
    BRRES_ACTION ("save-script", save_script, NULL),
    BRRES_ACTION ("close-file", close_file, "<Primary>w"),
    BRRES_ACTION ("close-all", close_all, NULL),
    BRRES_ACTION ("quit", gtk_window_close, "<Primary>q"),
  };
  brres_actions_add (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect (window, "delete-event", G_CALLBACK (on_delete), NULL);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_actions), window);
  update_actions (window);
}
