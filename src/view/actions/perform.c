/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/perform.h"

#include "view/actions/file/companions.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"

#include <glib/gi18n.h>

typedef struct {
  GPtrArray *edits; /* copies, to which the user's answers are added */
  const GPtrArray *snapshots;
  BrresPlan *plan;
  const BrresEditType *refused; /* the type of the edit that failed */
  gboolean was_asked_to_connect;
} Planning;

static gboolean make_plan (gpointer data, BrresProgress *progress, GError **error) {
  Planning *planning = data;
  g_autoptr (BrresPlan) plan = brres_plan_new (planning->snapshots, progress);
  for (guint i = 0; i < planning->edits->len; i++) {
    BrresEdit *edit = planning->edits->pdata[i];
    BrresTarget target = brres_edit_resolve (edit, plan->after);
    if (!target.item && i > 0)
      continue; /* it went along with an earlier one */
    brres_edit_choose_type (edit, target);
    planning->refused = edit->type;
    if (!brres_progress_update (progress, i, planning->edits->len, error) ||
        !brres_edit_plan (edit, plan, error))
      return FALSE;
  }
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

static void set_argument (GPtrArray *edits, const char *name, const char *text) {
  for (guint i = 0; i < edits->len; i++) {
    BrresEdit *edit = edits->pdata[i];
    if (brres_edit_type_find_parameter (edit->type, name))
      brres_edit_set (edit, name, text);
  }
}

static void make_harmless (GPtrArray *edits, const BrresEditType *type) {
  for (guint i = 0; i < edits->len; i++) {
    if (((BrresEdit *) edits->pdata[i])->type != type)
      continue;
    g_autoptr (BrresEdit) refused = edits->pdata[i];
    edits->pdata[i] = type->harmless.make (refused);
  }
}

static gboolean ask_for_choice (GtkWindow *window, GPtrArray *edits,
                                const BrresParameter *parameter, const GError *error) {
  const BrresChoice *choices = parameter->range.choices;
  int answer = brres_ask (window, _ (parameter->answer.question), error->message,
                          _ (choices[0].label), _ (choices[1].label), NULL);
  if (answer > 0)
    set_argument (edits, parameter->name, choices[answer - 1].word);
  return answer > 0;
}

/* Changes the edits as the user answers a refusal. FALSE to give up. */
static gboolean ask_how_to_go_on (GtkWindow *window, Planning *planning, const GError *error) {
  const BrresEditType *type = planning->refused;
  const BrresParameter *parameter = brres_edit_type_find_answer (type, error);
  if (!parameter) {
    brres_explain_refusal (window, error);
    return FALSE;
  }
  if (parameter->kind != BRRES_PARAMETER_FLAG)
    return ask_for_choice (window, planning->edits, parameter, error);
  const char *question = _ (parameter->answer.question);
  const char *button = _ (parameter->answer.button);
  gboolean is_harmful =
      parameter == &brres_force_parameter || parameter == &brres_renumber_parameter;
  int answer = is_harmful ? brres_ask (window, question, error->message, BRRES_DESTRUCTIVE, button,
                                       type->harmless.make ? _ (type->harmless.button) : NULL, NULL)
                          : brres_ask (window, question, error->message, button, NULL);
  if (answer == 1)
    set_argument (planning->edits, parameter->name, BRRES_ON);
  else if (answer == 2 && type->harmless.make)
    make_harmless (planning->edits, type);
  return answer > 0;
}

static gboolean has_warning (const BrresPlan *plan) {
  for (guint i = 0; i < plan->lines->len; i++)
    if (g_array_index (plan->lines, BrresLine, i).kind == BRRES_LINE_WARNING)
      return TRUE;
  return FALSE;
}

static BrresDecision review_plan (GtkWindow *window, const Planning *planning,
                                  BrresReviewPolicy review) {
  const BrresPlan *plan = planning->plan;
  if (review == BRRES_REVIEW_NEVER || (review == BRRES_REVIEW_IF_WARNED && !has_warning (plan)) ||
      (review == BRRES_REVIEW_IF_FAR_REACHING && brres_plan_is_plain (plan)))
    return BRRES_DECISION_APPLY;
  /* The question has said all that a plan of the rename and its connection would. */
  if (planning->was_asked_to_connect && plan->lines->len <= 2 && !has_warning (plan))
    return BRRES_DECISION_APPLY;
  gboolean offers =
      plan->offer.flag && !brres_edit_has (planning->edits->pdata[0], plan->offer.flag);
  return brres_review_plan (window, plan, offers ? _ (plan->offer.button) : NULL);
}

static gboolean apply (GtkWindow *window, BrresView *view, BrresPlan *plan, gboolean shows_result) {
  if (!brres_workspace_apply (brres_view_get_workspace (view), plan)) {
    g_autoptr (GError) error = NULL;
    brres_fail (&error, BRRES_ERROR_STALE,
                _ ("A file changed after the edit was worked out. Please make the edit again"));
    brres_tell_error (window, _ ("The edit was not made"), error);
    return FALSE;
  }
  if (shows_result)
    brres_view_go_to (view, brres_view_resolve (view, plan->result));
  return TRUE;
}

gboolean brres_apply_plan (GtkWindow *window, BrresView *view, BrresPlan *plan) {
  return apply (window, view, plan, TRUE);
}

gboolean brres_perform_all (GtkWindow *window, BrresView *view, const GPtrArray *edits,
                            BrresReviewPolicy review) {
  BrresWorkspace *workspace = brres_view_get_workspace (view);
  g_autoptr (GPtrArray) copies = brres_edits_new ();
  for (guint i = 0; i < edits->len; i++)
    g_ptr_array_add (copies, brres_edit_copy (edits->pdata[i]));
  const BrresItem *item =
      copies->len > 0 ? brres_view_resolve (view, ((BrresEdit *) copies->pdata[0])->target).item
                      : NULL;
  /* If the target is gone, the plan says so. */
  g_autoptr (BrresSnapshot) file =
      brres_snapshot_ref ((item ? item : brres_view_get_item (view))->snapshot);
  if (copies->len == 0 || !brres_read_companions (window, workspace, file))
    return FALSE;
  g_autoptr (GPtrArray) snapshots = brres_workspace_get_scope (workspace, file);
  gboolean shows_result = review != BRRES_REVIEW_IF_WARNED;
  for (gboolean was_asked = FALSE;;) {
    Planning planning = { .edits = copies,
                          .snapshots = snapshots,
                          .was_asked_to_connect = was_asked };
    g_autoptr (GError) error = NULL;
    brres_job_run (window, _ ("Working out what changes"), make_plan, &planning, &error);
    g_autoptr (BrresPlan) plan = planning.plan;
    if (!plan && !ask_how_to_go_on (window, &planning, error))
      return FALSE;
    was_asked = g_error_matches (error, BRRES_ERROR, BRRES_ERROR_CAPTURE);
    if (!plan)
      continue;
    BrresDecision decision = review_plan (window, &planning, review);
    if (decision != BRRES_DECISION_ALTERNATIVE)
      return decision == BRRES_DECISION_APPLY && apply (window, view, plan, shows_result);
    set_argument (copies, plan->offer.flag, BRRES_ON);
    /* Only leaving references behind can add a warning that the user has not seen. */
    if (strcmp (plan->offer.flag, "alone") != 0)
      review = BRRES_REVIEW_NEVER;
  }
}

gboolean brres_perform (GtkWindow *window, BrresView *view, const BrresEdit *edit,
                        BrresReviewPolicy review) {
  return brres_perform_all (window, view, &(GPtrArray){ (gpointer *) &edit, 1 }, review);
}
