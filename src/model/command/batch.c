/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes the edits of a script, which has a command on each line. */

#include "base/lines.h"
#include "base/system/disk.h"
#include "base/words.h"
#include "model/command/command.h"

#include <glib/gi18n.h>

static const BrresParameter script_file = { "script", BRRES_PARAMETER_FILE, "SCRIPT",
                                            .is_operand = TRUE };

typedef struct {
  BrresPlan *plan;
  BrresRef file;
  const char *folder;
} Script;

static gboolean run_line (const char *line, guint number G_GNUC_UNUSED, gpointer data,
                          GError **error) {
  const Script *script = data;
  g_auto (GStrv) words = brres_words_split (line, error);
  if (!words || !words[0])
    return words != NULL;
  const BrresItem *root = brres_snapshots_resolve (script->plan->after, script->file).item;
  g_autoptr (BrresEdit) edit = brres_command_parse (words, script->folder, root->snapshot, error);
  return edit && brres_edit_plan (edit, script->plan, error);
}

static gboolean plan_batch (BrresPlan *plan, BrresEdit *edit, BrresTarget target, GError **error) {
  const char *name = brres_edit_get_text (edit, script_file.name);
  g_autoptr (GBytes) text = brres_disk_read_input (name, error);
  if (!text)
    return FALSE;
  g_autofree char *path = g_canonicalize_filename (name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  Script script = { plan, { target.item->snapshot->root->uid, 0 }, folder };
  gboolean planned = brres_lines_foreach (brres_span_of (text), run_line, &script, error);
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
