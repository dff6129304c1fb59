/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What planning any edit involves, around its type's own planner. */

#include "base/name.h"
#include "model/edit/run.h"
#include "model/games/needs.h"

#include <glib/gi18n.h>

enum {
  MAX_SHORT_LINES = 20, /* in one plan; the others have full paths, which are quicker to find */
};

static gboolean check_argument (const BrresEdit *edit, const BrresArgument *argument,
                                BrresTarget target, GError **error) {
  const BrresParameter *parameter = brres_edit_type_find_parameter (edit->type, argument->name);
  if (!parameter) {
    g_autofree char *what = brres_target_describe (target);
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("--%s does not apply to the %s"),
                       argument->name, what);
  }
  if (parameter->kind == BRRES_PARAMETER_NAME) {
    g_autofree char *name = brres_name_from_text (argument->text, error);
    return name != NULL;
  }
  g_autofree char *option = g_strconcat ("--", parameter->name, NULL);
  BrresValue value;
  return parameter->kind != BRRES_PARAMETER_VALUE || parameter->range.type == BRRES_VALUE_TEXT ||
         brres_value_parse (&value, &parameter->range, argument->text,
                            parameter->is_operand ? parameter->placeholder : option, error);
}

static gboolean check_arguments (const BrresEdit *edit, BrresTarget target, GError **error) {
  for (guint i = 0; i < edit->arguments->len; i++)
    if (!check_argument (edit, &g_array_index (edit->arguments, BrresArgument, i), target, error))
      return FALSE;
  const BrresParameter *parameter;
  for (guint n = 0; (parameter = brres_edit_type_get_parameter (edit->type, n)); n++)
    if (parameter->is_required && !brres_edit_has (edit, parameter->name))
      return brres_fail (error, BRRES_ERROR_REFUSED, _ ("This edit needs --%s %s: %s"),
                         parameter->name, parameter->placeholder, _ (parameter->help));
  return TRUE;
}

BrresTarget brres_edit_resolve (const BrresEdit *edit, const GPtrArray *snapshots) {
  BrresTarget target = brres_snapshots_resolve (snapshots, edit->target);
  gboolean wants_entry = edit->type->target.wanted == BRRES_WANT_ENTRY;
  return target.item && !target.entry && wants_entry ? brres_item_as_target (target.item) : target;
}

gboolean brres_edit_is_allowed (const BrresEdit *edit, BrresTarget target, GError **error) {
  const BrresEditType *type = edit->type;
  if (!type->takes || type->takes (edit, target))
    return !type->is_allowed || type->is_allowed (target, error);
  g_autofree char *what = brres_target_describe (target);
  return brres_fail (error, BRRES_ERROR_REFUSED, _ ("This edit is for %s, and not for the %s"),
                     _ (type->target.nouns), what);
}

/* Speaks of the first that is so, and counts the others. */
static char *describe_unmet (const GArray *unmet, gboolean is_vital) {
  const BrresUnmetNeed *first = NULL;
  guint n_others = 0;
  for (guint i = 0; i < unmet->len; i++) {
    const BrresUnmetNeed *one = &g_array_index (unmet, BrresUnmetNeed, i);
    if (one->need.is_vital == is_vital && first)
      n_others++;
    else if (one->need.is_vital == is_vital)
      first = one;
  }
  if (!first)
    return NULL;
  g_autofree char *what = brres_target_describe (first->target);
  if (n_others == 0)
    return g_strdup_printf (_ ("%s would no longer find the %s. %s"), first->need.game, what,
                            _ (first->need.reason));
  return g_strdup_printf (ngettext ("%s would no longer find the %s, nor %u other name. %s",
                                    "%s would no longer find the %s, nor %u other names. %s",
                                    n_others),
                          first->need.game, what, n_others, _ (first->need.reason));
}

/* It goes by the outcome, so that no way of losing a name gets past it. */
static gboolean judge_needs (BrresPlan *plan, const GPtrArray *before, GError **error) {
  g_autoptr (BrresNeeds) needs = brres_needs_new (before);
  g_autoptr (GArray) unmet = g_array_new (FALSE, FALSE, sizeof (BrresUnmetNeed));
  for (guint i = 0; i < before->len; i++)
    brres_needs_list_unmet (needs, before->pdata[i], plan->after->pdata[i], unmet);
  g_autofree char *harm = describe_unmet (unmet, TRUE);
  g_autofree char *risk = describe_unmet (unmet, FALSE);
  if (risk)
    brres_plan_say (plan, BRRES_LINE_WARNING, "%s", risk);
  return !harm || brres_plan_require_consent (plan, BRRES_CONSENT_FORCE, error, "%s", harm);
}

static gboolean run_planner (BrresEdit *edit, BrresPlan *plan, GError **error) {
  if (!brres_progress_update (plan->progress, 0, 0, error))
    return FALSE;
  BrresTarget target = brres_edit_resolve (edit, plan->after);
  if (!target.item)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The entry is no longer there"));
  g_autoptr (GPtrArray) before = brres_snapshots_copy (plan->after);
  return brres_edit_is_allowed (edit, target, error) && check_arguments (edit, target, error) &&
         edit->type->plan (plan, edit, target, error) &&
         (edit->type->is_composite || judge_needs (plan, before, error));
}

/* The edit with its target and entries taken from the same paths in `other`; or NULL. */
static BrresEdit *transfer (const BrresEdit *edit, const BrresSnapshot *file,
                            const BrresSnapshot *other, GError **error) {
  g_autoptr (GPtrArray) source = brres_snapshots_of (file);
  g_autoptr (BrresEdit) copy = brres_edit_copy (edit);
  copy->target = brres_target_get_ref (
      brres_target_find_same_path (brres_edit_resolve (edit, source), other, error));
  gboolean is_whole = copy->target.item != 0;
  for (guint i = 0; is_whole && i < copy->arguments->len; i++) {
    BrresRef *entry = &g_array_index (copy->arguments, BrresArgument, i).entry;
    if (!entry->item)
      continue;
    *entry = brres_target_get_ref (
        brres_target_find_same_path (brres_snapshots_resolve (source, *entry), other, error));
    is_whole = entry->item != 0;
  }
  return is_whole ? g_steal_pointer (&copy) : NULL;
}

/* `file` is the edited one as it was before, and `other` the other half of its pair. */
static gboolean repeat_in_pair (const BrresEdit *edit, BrresPlan *plan, const BrresSnapshot *file,
                                const BrresSnapshot *other, GError **error) {
  g_autoptr (BrresPlan) trial = brres_plan_new (plan->after, plan->progress);
  trial->consents = plan->consents;
  g_autoptr (GError) refusal = NULL;
  g_autoptr (BrresEdit) copy = transfer (edit, file, other, &refusal);
  if (copy && run_planner (copy, trial, &refusal)) {
    if (!brres_plan_is_empty (trial))
      brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Makes the same edit in %s"), other->title);
    brres_plan_take_versions (plan, trial);
    return TRUE;
  }
  if (g_error_matches (refusal, BRRES_ERROR, BRRES_ERROR_CANCELLED)) {
    g_propagate_error (error, g_steal_pointer (&refusal));
    return FALSE;
  }
  return brres_plan_require_consent (
      plan, BRRES_CONSENT_FORCE | BRRES_CONSENT_ALONE, error,
      _ ("The game loads %s in place of %s in some modes, but the edit cannot be made there. %s"),
      other->title, file->title, refusal->message);
}

static const BrresSnapshot *find_pair (const GPtrArray *snapshots, const BrresSnapshot *file) {
  for (guint i = 0; i < snapshots->len; i++) {
    const BrresSnapshot *other = snapshots->pdata[i];
    if (brres_scope_is_pair (&file->scope, &other->scope))
      return other;
  }
  return NULL;
}

static gboolean is_current (const BrresPlan *plan, const BrresSnapshot *file) {
  return g_ptr_array_find (plan->after, file, NULL);
}

/* `file` is the version that the edit was made on. */
static void record (const BrresEdit *edit, BrresPlan *plan, const BrresSnapshot *file) {
  BrresCommandLine line = {
    file->root->uid, brres_edit_to_line (edit, file, plan->commands->len < MAX_SHORT_LINES)
  };
  g_array_append_val (plan->commands, line);
}

static gboolean plan_and_record (BrresEdit *edit, BrresPlan *plan, GError **error) {
  const BrresItem *item = brres_snapshots_resolve (plan->after, edit->target).item;
  if (!item || edit->type->is_composite)
    return run_planner (edit, plan, error);
  /* These references also let a planner use its target after advancing the plan. */
  g_autoptr (BrresSnapshot) file = brres_snapshot_ref (item->snapshot);
  const BrresSnapshot *found = find_pair (plan->after, file);
  g_autoptr (BrresSnapshot) pair = found ? brres_snapshot_ref (found) : NULL;
  guint n_advances = plan->n_advances;
  if (!run_planner (edit, plan, error))
    return FALSE;
  /* A rename may have reached the other half already, through the animations that they share. */
  if (pair && is_current (plan, pair) && !repeat_in_pair (edit, plan, file, pair, error))
    return FALSE;
  if (plan->n_advances > n_advances)
    record (edit, plan, file);
  return TRUE;
}

/* A line of a script is recorded with the consent that was given for the whole script. */
static void inherit_consents (BrresEdit *edit, BrresConsent consents) {
  if (consents & BRRES_CONSENT_FORCE)
    brres_edit_set (edit, brres_force_parameter.name, BRRES_ON);
  if (consents & BRRES_CONSENT_RENUMBER &&
      brres_edit_type_find_parameter (edit->type, brres_renumber_parameter.name))
    brres_edit_set (edit, brres_renumber_parameter.name, BRRES_ON);
}

gboolean brres_edit_plan (const BrresEdit *edit, BrresPlan *plan, GError **error) {
  g_autoptr (BrresEdit) copy = brres_edit_copy (edit);
  BrresConsent outer = plan->consents;
  if (brres_edit_has (edit, brres_force_parameter.name))
    plan->consents |= BRRES_CONSENT_FORCE;
  if (brres_edit_has (edit, brres_renumber_parameter.name))
    plan->consents |= BRRES_CONSENT_RENUMBER;
  inherit_consents (copy, outer);
  gboolean planned = plan_and_record (copy, plan, error);
  plan->consents = outer;
  return planned;
}

gboolean brres_run_involve_new_name (const BrresEdit *edit, GHashTable *involved) {
  const char *text = brres_edit_get_text (edit, "name");
  g_autofree char *name = text ? brres_name_from_text (text, NULL) : NULL;
  return name && g_hash_table_add (involved, (gpointer) brres_name_intern (name, -1));
}

GHashTable *brres_plan_list_image_names (BrresPlan *plan) {
  const BrresBindings *bindings = brres_plan_get_bindings (plan);
  GHashTable *names = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < bindings->all->len; i++) {
    const BrresBinding *binding = brres_bindings_get (bindings, i);
    if (binding->names == BRRES_NAMES_TEXTURE || binding->names == BRRES_NAMES_PALETTE)
      g_hash_table_add (names, (gpointer) binding->name);
  }
  return names;
}

gboolean brres_run_plan (const BrresRunType *run, const GPtrArray *edits, BrresPlan *plan) {
  g_autoptr (GPtrArray) before = brres_snapshots_copy (plan->after);
  const BrresItem *first = brres_edit_resolve (edits->pdata[0], before).item;
  const BrresSnapshot *file = first ? first->snapshot : NULL;
  if (!file || find_pair (before, file)) /* each edit decides whether it is repeated there */
    return FALSE;
  for (guint i = 0; i < edits->len; i++) {
    BrresTarget target = brres_edit_resolve (edits->pdata[i], before);
    if (!brres_edit_is_allowed (edits->pdata[i], target, NULL) ||
        !check_arguments (edits->pdata[i], target, NULL))
      return FALSE;
  }
  if (!run->plan (plan, edits) || !judge_needs (plan, before, NULL))
    return FALSE;
  for (guint i = 0; i < edits->len; i++) {
    inherit_consents (edits->pdata[i], plan->consents);
    record (edits->pdata[i], plan, file);
  }
  return TRUE;
}
