/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/history.h"

static void free_step (gpointer data) {
  BrresHistoryStep *step = data;
  g_free (step->title);
  g_ptr_array_unref (step->others);
  g_array_unref (step->commands);
  g_free (step);
}

void brres_history_init (BrresHistory *history) {
  *history = (BrresHistory){ .steps = g_ptr_array_new_with_free_func (free_step),
                             .settled = g_ptr_array_new_with_free_func (free_step) };
}

void brres_history_clear (BrresHistory *history) {
  g_ptr_array_unref (history->steps);
  g_ptr_array_unref (history->settled);
}

void brres_history_add (BrresHistory *history, const BrresPlan *plan) {
  BrresHistoryStep *step = g_new (BrresHistoryStep, 1);
  *step = (BrresHistoryStep){ g_strdup (plan->title),
                              g_ptr_array_new_with_free_func ((GDestroyNotify) brres_part_unref),
                              g_array_ref (plan->commands), plan->result };
  for (guint i = 0; i < plan->before->len; i++) {
    const BrresSnapshot *before = plan->before->pdata[i];
    if (brres_plan_changes_file (plan, i))
      g_ptr_array_add (step->others, brres_part_ref (before->root));
  }
  g_ptr_array_set_size (history->steps, (int) history->n_done++);
  g_ptr_array_add (history->steps, step);
}

static BrresUid get_file (const BrresHistoryStep *step, guint i) {
  return ((const BrresPart *) step->others->pdata[i])->uid;
}

static gboolean changes (const BrresHistoryStep *step, BrresUid file) {
  for (guint i = 0; i < step->others->len; i++)
    if (get_file (step, i) == file)
      return TRUE;
  return FALSE;
}

/* Whether the step changes one of the `blocked` files (BrresUid). If so, it blocks all of its own.
 */
static gboolean is_blocked (const BrresHistoryStep *step, GArray *blocked) {
  gboolean found = FALSE;
  for (guint i = 0; i < blocked->len && !found; i++)
    found = changes (step, g_array_index (blocked, BrresUid, i));
  for (guint i = 0; found && i < step->others->len; i++) {
    BrresUid file = get_file (step, i);
    guint at = 0;
    while (at < blocked->len && g_array_index (blocked, BrresUid, at) != file)
      at++;
    if (at == blocked->len)
      g_array_append_val (blocked, file);
  }
  return found;
}

static void drop_lines_of (const BrresHistoryStep *step, BrresUid file) {
  for (guint i = step->commands->len; i-- > 0;)
    if (g_array_index (step->commands, BrresCommandLine, i).file == file)
      g_array_remove_index (step->commands, i);
}

void brres_history_forget (BrresHistory *history, BrresUid file) {
  g_autoptr (GArray) blocked = g_array_new (FALSE, FALSE, sizeof (BrresUid));
  g_array_append_val (blocked, file);
  for (guint i = history->n_done; i < history->steps->len;) {
    if (is_blocked (history->steps->pdata[i], blocked))
      g_ptr_array_remove_index (history->steps, i);
    else
      i++;
  }
  g_array_set_size (blocked, 1);
  guint n_settled = history->settled->len;
  for (guint i = history->n_done; i-- > 0;) {
    if (!is_blocked (history->steps->pdata[i], blocked))
      continue;
    BrresHistoryStep *step = g_ptr_array_steal_index (history->steps, i);
    g_ptr_array_set_size (step->others, 0);
    g_ptr_array_insert (history->settled, (int) n_settled, step);
    history->n_done--;
  }
  for (guint i = 0; i < history->settled->len; i++)
    drop_lines_of (history->settled->pdata[i], file);
}

gboolean brres_history_links (const BrresHistory *history, BrresUid a, BrresUid b) {
  for (guint i = 0; i < history->n_done; i++)
    if (changes (history->steps->pdata[i], a) && changes (history->steps->pdata[i], b))
      return TRUE;
  return FALSE;
}

static void append_lines (GString *script, const GPtrArray *steps, guint count, BrresUid file) {
  for (guint i = 0; i < count; i++) {
    const GArray *commands = ((const BrresHistoryStep *) steps->pdata[i])->commands;
    for (guint k = 0; k < commands->len; k++) {
      const BrresCommandLine *command = &g_array_index (commands, BrresCommandLine, k);
      if (command->file == file)
        g_string_append_printf (script, "%s\n", command->text);
    }
  }
}

char *brres_history_get_script (const BrresHistory *history, BrresUid file) {
  GString *script = g_string_new (NULL);
  append_lines (script, history->settled, history->settled->len, file);
  append_lines (script, history->steps, history->n_done, file);
  return g_string_free (script, script->len == 0);
}
