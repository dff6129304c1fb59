/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the lines of a script that can be planned as one run. */

#include "model/command/script.h"
#include "model/edit/run.h"

enum {
  MIN_RUN = 8, /* fewer gain too little */
};

static const BrresRunType *const run_types[] = { &brres_add_bone_run, &brres_duplicate_run,
                                                 &brres_remove_run, &brres_rename_run };

static const BrresRunType *find_run_type (const BrresScript *script) {
  for (gsize i = 0; i < G_N_ELEMENTS (run_types); i++)
    if (brres_script_has_verb (script, 0, run_types[i]->verb) &&
        brres_script_has_verb (script, MIN_RUN - 1, run_types[i]->verb))
      return run_types[i];
  return NULL;
}

/* BrresEdit elements. */
static GPtrArray *gather (const BrresScript *script, const BrresRunType *run) {
  GPtrArray *edits = brres_edits_new ();
  g_autoptr (GHashTable) involved = g_hash_table_new (NULL, NULL);
  while (brres_script_has_verb (script, edits->len, run->verb) &&
         !(run->moves_entries && brres_script_may_use_index (script, edits->len))) {
    g_autoptr (BrresEdit) edit = brres_script_peek (script, edits->len);
    const BrresEdit *first = edits->len > 0 ? edits->pdata[0] : edit;
    if (!edit || edit->target.item != first->target.item ||
        !run->may_join (edit, brres_edit_resolve (edit, script->plan->after), involved))
      break;
    g_ptr_array_add (edits, g_steal_pointer (&edit));
  }
  return edits;
}

static gboolean has_reservations (const BrresPlanMark *mark) {
  for (guint i = mark->n_lines; i < mark->plan->lines->len; i++) {
    BrresLineKind kind = g_array_index (mark->plan->lines, BrresLine, i).kind;
    if (kind == BRRES_LINE_NOTE || kind == BRRES_LINE_WARNING)
      return TRUE;
  }
  return FALSE;
}

/* A refusal, a warning or a note belongs to one line, so with any of them this changes nothing. */
static gboolean try_run (BrresPlan *plan, const BrresRunType *run, const GPtrArray *edits) {
  g_auto (BrresPlanMark) mark = brres_plan_mark (plan);
  gboolean is_planned = brres_run_plan (run, edits, plan) && !has_reservations (&mark);
  if (!is_planned)
    brres_plan_mark_restore (&mark);
  return is_planned;
}

gboolean brres_script_plan_run (BrresScript *script, GError **error) {
  const BrresRunType *run = find_run_type (script);
  g_autoptr (GPtrArray) edits = run ? gather (script, run) : brres_edits_new ();
  if (edits->len >= MIN_RUN && try_run (script->plan, run, edits)) {
    script->next += edits->len;
    return TRUE;
  }
  for (guint i = 0; i < MAX (edits->len, 1); i++)
    if (!brres_script_plan_line (script, error))
      return FALSE;
  return TRUE;
}
