/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes the edits of a script, which has a command on each line. */

#include "base/lines.h"
#include "base/system/disk.h"
#include "base/words.h"
#include "model/command/script.h"

#include <glib/gi18n.h>

static const BrresParameter script_file = { "script", BRRES_PARAMETER_FILE, "SCRIPT",
                                            .is_operand = TRUE };

static void clear_line (gpointer data) {
  g_strfreev (((BrresScriptLine *) data)->words);
}

static gboolean add_line (const char *text, guint number, gpointer lines, GError **error) {
  g_auto (GStrv) words = brres_words_split (text, error);
  if (!words || !words[0])
    return words != NULL;
  BrresScriptLine line = { g_steal_pointer (&words), number };
  g_array_append_val (lines, line);
  return TRUE;
}

static gboolean plan_next (BrresScript *script, GError **error) {
  guint next = script->next;
  brres_script_plan_additions (script);
  return script->next > next || brres_script_plan_run (script, error);
}

static gboolean plan_batch (BrresPlan *plan, BrresEdit *edit, BrresTarget target, GError **error) {
  const char *name = brres_edit_get_text (edit, script_file.name);
  g_autoptr (GBytes) text = brres_disk_read_input (name, error);
  if (!text)
    return FALSE;
  g_autofree char *path = g_canonicalize_filename (name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (BrresScriptLine));
  g_array_set_clear_func (lines, clear_line);
  BrresScript script = { plan, { target.item->snapshot->root->uid, 0 }, folder, lines, 0 };
  gboolean planned = brres_lines_foreach (brres_span_of (text), add_line, lines, error);
  while (planned && script.next < lines->len)
    planned = plan_next (&script, error);
  brres_plan_offer (plan, NULL, NULL); /* a line's offer is not the script's */
  g_autofree char *shown = brres_disk_show_path (name);
  if (!planned)
    g_prefix_error (error, "%s: ", shown);
  return planned;
}

const BrresEditType brres_batch_edit = {
  .verb = "batch",
  .summary = N_ ("Make the edits of a script, one a line; all or nothing"),
  .target = { .wanted = BRRES_WANT_PART },
  .parameters = BRRES_PARAMETERS (&script_file, &brres_renumber_parameter),
  .plan = plan_batch,
  .is_composite = TRUE,
};
