/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/project/repair.h"

#include "model/project/repair-files.h"
#include "view/actions/file/companions.h"
#include "view/actions/perform.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"

#include <glib/gi18n.h>

static gboolean make_plan (gpointer repair, BrresProgress *progress, GError **error) {
  return brres_files_repair_plan (repair, progress, error);
}

static gboolean read_companions (BrresWindow *window) {
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  g_autoptr (GPtrArray) open = g_ptr_array_ref (brres_workspace_get_snapshots (workspace));
  for (guint i = 0; i < open->len; i++)
    if (brres_files_repair_takes (open->pdata[i], FALSE) &&
        !brres_read_companions (GTK_WINDOW (window), workspace, open->pdata[i]))
      return FALSE;
  return TRUE;
}

/* The dialog has no room for all lines of a long plan, so the files come first. */
static void name_files (BrresPlan *plan) {
  guint count = plan->after->len;
  g_autoptr (GString) names = g_string_new (NULL);
  for (guint i = 0; i < count; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "",
                            ((const BrresSnapshot *) plan->after->pdata[i])->title);
  brres_plan_say (plan, BRRES_LINE_NOTE,
                  ngettext ("%u file changes: %s", "%u files change: %s", count), count,
                  names->str);
  brres_plan_move_line (plan, plan->lines->len - 1, 0);
}

static void tell_of_the_rest (BrresPlan *plan, BrresProject *project) {
  guint count = brres_project_count (project).n_unindexed;
  if (plan->lines->len == 0)
    brres_plan_say (plan, BRRES_LINE_NOTE, _ ("No file has an error that can be repaired"));
  if (count > 0)
    brres_plan_say (plan, BRRES_LINE_WARNING,
                    ngettext ("%u file has not been checked yet, and is left out",
                              "%u files have not been checked yet, and are left out", count),
                    count);
}

void brres_repair_all_files (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  if (!brres_window_commit_fields (window) || !read_companions (window))
    return;
  g_autoptr (BrresFilesRepair) repair =
      brres_files_repair_new (brres_view_get_project (view), FALSE);
  if (!brres_job_run (GTK_WINDOW (window), _ ("Working out the repairs"), make_plan, repair, NULL))
    return;
  if (repair->plan->after->len > 1)
    name_files (repair->plan);
  tell_of_the_rest (repair->plan, brres_view_get_project (view));
  if (brres_review_plan (GTK_WINDOW (window), repair->plan, NULL) != BRRES_DECISION_APPLY)
    return;
  brres_workspace_add_companions (brres_view_get_workspace (view), repair->documents);
  brres_apply_plan (GTK_WINDOW (window), view, repair->plan);
}
