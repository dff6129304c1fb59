/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/perform.h"

#include "view/actions/file/companions.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"

#include <glib/gi18n.h>

typedef struct {
  const BrresRequest *request;
  const GPtrArray *snapshots;
  BrresPlan *plan;
} Planning;

static gboolean make_plan (gpointer data, BrresProgress *progress, GError **error) {
  Planning *planning = data;
  g_autoptr (BrresPlan) plan = brres_plan_new (planning->snapshots, progress);
  plan->consents = planning->request->consents;
  if (!planning->request->plan (planning->request, plan, error))
    return FALSE;
  brres_plan_finish (plan);
  planning->plan = g_steal_pointer (&plan);
  return TRUE;
}

void brres_explain_refusal (GtkWindow *window, const GError *error) {
  if (!g_error_matches (error, BRRES_ERROR, BRRES_ERROR_FIXED)) {
    brres_tell_error (window, _ ("That cannot be done"), error);
    return;
  }
  g_autofree char *detail = g_strdup_printf (
      _ ("%s.\n\nA scratch copy of the group takes any edit, to see what its tree would do."),
      error->message);
  if (brres_ask (window, _ ("This group cannot take that edit"), detail, _ ("Make a _Scratch Copy"),
                 NULL))
    brres_activate_action (GTK_WIDGET (window), "scratch-copy");
}

/* The flags to try again with, or 0 to give up. */
static BrresRenameFlags ask_how_to_go_on (GtkWindow *window, const GError *error) {
  if (g_error_matches (error, BRRES_ERROR, BRRES_ERROR_UNDECIDED)) {
    const BrresRenameFlags answers[] = { 0, BRRES_RENAME_LEAVE_UNDECIDED,
                                         BRRES_RENAME_FOLLOW_UNDECIDED };
    return answers[brres_ask (window, _ ("Should references that are unclear follow?"),
                              error->message, _ ("_Leave Them"), _ ("_Rename Them Too"), NULL)];
  }
  if (g_error_matches (error, BRRES_ERROR, BRRES_ERROR_CAPTURE))
    return brres_ask (window, _ ("Other references use that name already"), error->message,
                      _ ("_Let Them Resolve"), NULL)
               ? BRRES_RENAME_ADOPT
               : 0;
  brres_explain_refusal (window, error);
  return 0;
}

static BrresDecision review (GtkWindow *window, const BrresRequest *request,
                             const BrresPlan *plan) {
  if (request->review == BRRES_REVIEW_NEVER ||
      (request->review == BRRES_REVIEW_IF_FAR_REACHING && brres_plan_is_plain (plan)))
    return BRRES_DECISION_APPLY;
  gboolean offers = request->alternative.label && !request->alternative.is_taken;
  return brres_review_plan (window, plan, offers ? request->alternative.label (request) : NULL);
}

static gboolean apply (GtkWindow *window, BrresView *view, BrresPlan *plan) {
  if (!brres_workspace_apply (brres_view_get_workspace (view), plan)) {
    g_autoptr (GError) error = NULL;
    brres_fail (&error, BRRES_ERROR_STALE,
                _ ("A file changed after the edit was worked out. Please make the edit again"));
    brres_tell_error (window, _ ("The edit was not made"), error);
    return FALSE;
  }
  brres_view_go_to (view, brres_view_resolve (view, plan->result));
  return TRUE;
}

gboolean brres_perform (GtkWindow *window, BrresView *view, BrresRequest request) {
  BrresWorkspace *workspace = brres_view_get_workspace (view);
  const BrresItem *item = brres_view_resolve (view, request.ref).item;
  g_autoptr (BrresSnapshot) file =
      brres_snapshot_ref ((item ? item : brres_view_get_item (view))->snapshot);
  if (!brres_read_companions (window, workspace, file))
    return FALSE;
  g_autoptr (GPtrArray) snapshots = brres_workspace_get_scope (workspace, file);
  for (;;) {
    Planning planning = { &request, snapshots, NULL };
    g_autoptr (GError) error = NULL;
    brres_job_run (window, _ ("Working out what changes"), make_plan, &planning, &error);
    g_autoptr (BrresPlan) plan = planning.plan;
    if (g_error_matches (error, BRRES_ERROR, BRRES_ERROR_HARMFUL)) {
      if (!brres_ask (window, _ ("This edit would break something"), error->message,
                      BRRES_DESTRUCTIVE, _ ("Do It _Anyway"), NULL))
        return FALSE;
      request.consents |= BRRES_CONSENT_FORCE;
      continue;
    }
    if (!plan) {
      BrresRenameFlags answer = ask_how_to_go_on (window, error);
      if (answer == 0)
        return FALSE;
      request.flags |= answer;
      continue;
    }
    BrresDecision decision = review (window, &request, plan);
    if (decision != BRRES_DECISION_ALTERNATIVE)
      return decision == BRRES_DECISION_APPLY && apply (window, view, plan);
    request.alternative.is_taken = TRUE;
    request.review = request.alternative.review;
  }
}
