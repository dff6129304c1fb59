/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/command/script.h"

#include <glib/gi18n.h>

static const BrresSnapshot *get_file (const BrresScript *script) {
  return brres_snapshots_resolve (script->plan->after, script->file).item->snapshot;
}

static const BrresScriptLine *get_line (const BrresScript *script, guint ahead) {
  return &g_array_index (script->lines, BrresScriptLine, script->next + ahead);
}

gboolean brres_script_has_verb (const BrresScript *script, guint ahead, const char *verb) {
  return script->next + ahead < script->lines->len &&
         strcmp (get_line (script, ahead)->words[0], verb) == 0;
}

gboolean brres_script_may_use_index (const BrresScript *script, guint ahead) {
  for (GStrv word = get_line (script, ahead)->words; *word; word++)
    if (strchr (*word, '@'))
      return TRUE;
  return FALSE;
}

static BrresEdit *parse (const BrresScript *script, guint ahead, GError **error) {
  return brres_command_parse (get_line (script, ahead)->words, script->folder, get_file (script),
                              error);
}

BrresEdit *brres_script_peek (const BrresScript *script, guint ahead) {
  return parse (script, ahead, NULL);
}

gboolean brres_script_plan_line (BrresScript *script, GError **error) {
  g_autoptr (BrresEdit) edit = parse (script, 0, error);
  if (!edit || !brres_edit_plan (edit, script->plan, error)) {
    g_prefix_error (error, _ ("Line %u: "), get_line (script, 0)->number);
    return FALSE;
  }
  script->next++;
  return TRUE;
}

BrresPlanMark brres_plan_mark (BrresPlan *plan) {
  return (BrresPlanMark){ plan,
                          brres_snapshots_copy (plan->after),
                          brres_bindings_ref (brres_plan_get_bindings (plan)),
                          plan->lines->len,
                          plan->commands->len,
                          plan->result };
}

void brres_plan_mark_clear (BrresPlanMark *mark) {
  g_clear_pointer (&mark->versions, g_ptr_array_unref);
  g_clear_pointer (&mark->bindings, brres_bindings_unref);
}

void brres_plan_mark_restore_files (const BrresPlanMark *mark) {
  BrresPlan *plan = mark->plan;
  g_hash_table_remove_all (plan->drafts);
  g_ptr_array_unref (plan->after);
  plan->after = brres_snapshots_copy (mark->versions);
  g_clear_pointer (&plan->bindings, brres_bindings_unref);
  plan->bindings = brres_bindings_ref (mark->bindings);
}

void brres_plan_mark_restore (const BrresPlanMark *mark) {
  brres_plan_mark_restore_files (mark);
  g_array_set_size (mark->plan->lines, mark->n_lines);
  g_array_set_size (mark->plan->commands, mark->n_commands);
  mark->plan->result = mark->result;
}
