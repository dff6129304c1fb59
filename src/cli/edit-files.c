/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which files an edit reads, and which it may write. */

#include "base/system/disk.h"
#include "cli/edit.h"
#include "model/document/companions.h"
#include "model/document/save.h"

#include <glib/gi18n.h>

static gboolean open_named (const CliFiles *files, GPtrArray *documents) {
  guint n_also = files->also ? g_strv_length (files->also) : 0;
  for (guint i = 0; i <= n_also; i++) {
    const char *path = i == 0 ? files->path : files->also[i - 1];
    gboolean is_repeated = FALSE;
    for (guint k = 0; k < documents->len; k++)
      is_repeated |=
          brres_disk_is_same_file (((BrresDocument *) documents->pdata[k])->home.path, path);
    BrresDocument *document = is_repeated ? NULL : cli_open (path);
    if (document)
      g_ptr_array_add (documents, document);
    else if (!is_repeated)
      return FALSE;
  }
  return TRUE;
}

gboolean cli_files_open (const CliFiles *files, BrresWorkspace *workspace) {
  g_autoptr (GPtrArray) named =
      g_ptr_array_new_with_free_func ((GDestroyNotify) brres_document_free);
  if (!open_named (files, named))
    return FALSE;
  brres_documents_share_scope (named);
  const BrresSnapshot *file = ((BrresDocument *) named->pdata[0])->snapshot;
  while (named->len > 0) {
    const BrresDocument *added =
        brres_workspace_add (workspace, g_ptr_array_steal_index (named, 0));
    if (added->snapshot->scope.key != file->scope.key)
      cli_remark (_ ("The game does not load %s together with %s, so it is left alone"),
                  added->snapshot->title, file->title);
  }
  g_autoptr (GPtrArray) paths = brres_workspace_list_unread (workspace, file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) companions = brres_companions_read (paths, NULL, &error);
  brres_workspace_add_companions (workspace, companions);
  if (!error || files->alone)
    return TRUE;
  cli_complain (_ ("%s\nThat file goes with %s, so the edit cannot be judged without it. To go "
                   "ahead anyway, add --alone"),
                error->message, file->title);
  return FALSE;
}

static gboolean is_named (const CliFiles *files, const char *path) {
  for (GStrv also = files->also; also && *also; also++)
    if (brres_disk_is_same_file (*also, path))
      return TRUE;
  return brres_disk_is_same_file (files->path, path);
}

static gboolean may_write (const CliFiles *files, const char *path) {
  if (files->output)
    return brres_disk_is_same_file (files->path, path);
  return files->with_companions || is_named (files, path);
}

/* Takes the jobs that may not be written out of `jobs`, and returns the names of their files. */
static GString *hold_back (const CliFiles *files, GArray *jobs, guint *count) {
  GString *names = g_string_new (NULL);
  for (guint i = 0; i < jobs->len;) {
    const char *path = g_array_index (jobs, BrresSaveJob, i).destination.path;
    if (may_write (files, path)) {
      i++;
      continue;
    }
    g_autofree char *file_name = g_path_get_basename (path);
    g_autofree char *shown = brres_disk_show_path (file_name);
    g_string_append_printf (names, "%s%s", (*count)++ ? ", " : "", shown);
    g_array_remove_index (jobs, i);
  }
  return names;
}

GArray *cli_files_list_jobs (const CliFiles *files, BrresWorkspace *workspace, BrresPlan *plan,
                             gboolean always) {
  g_autoptr (GArray) jobs = brres_save_jobs_new ();
  const BrresDocument *edited = brres_workspace_get_document (workspace, 0);
  for (guint i = 0; i < plan->after->len; i++) {
    const BrresSnapshot *after = plan->after->pdata[i];
    if (brres_plan_changes_file (plan, i))
      brres_save_jobs_add (jobs, brres_workspace_find (workspace, after->items), after);
    else if (i == 0 && always)
      brres_save_jobs_add (jobs, &(BrresDocument){ .home = edited->home }, after);
  }
  guint n_left = 0;
  g_autoptr (GString) left = hold_back (files, jobs, &n_left);
  gboolean writes_copy = files->output && !brres_disk_is_same_file (files->output, files->path);
  if (n_left > 0 && !writes_copy && !files->alone) {
    cli_complain (
        ngettext ("%s: The same edit has to be made in %s, or the files no longer fit "
                  "together.\nAdd --companions to change that too, or --alone to leave it",
                  "%s: The same edit has to be made in %s, or the files no longer fit "
                  "together.\nAdd --companions to change those too, or --alone to leave "
                  "them",
                  n_left),
        edited->snapshot->title, left->str);
    return NULL;
  }
  if (n_left > 0)
    brres_plan_say (plan, BRRES_LINE_WARNING,
                    ngettext ("%s is not written, although the edit belongs in it too",
                              "%s are not written, although the edit belongs in them too", n_left),
                    left->str);
  if (writes_copy) {
    g_array_set_size (jobs, 0);
    brres_save_jobs_add_as (jobs, plan->after->pdata[0], files->output,
                            brres_document_choose_packing (edited, files->output));
  }
  return g_steal_pointer (&jobs);
}
