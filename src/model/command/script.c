/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Batch scripts: a command on each line. */

#include "base/lines.h"
#include "base/name.h"
#include "base/system/disk.h"
#include "model/command/command.h"
#include "model/command/words.h"

#include <glib/gi18n.h>

typedef struct {
  BrresPlan *plan;
  BrresUid file;
  const char *folder;
} Script;

static gboolean run_line (const char *line, guint number G_GNUC_UNUSED, gpointer data,
                          GError **error) {
  const Script *script = data;
  g_auto (GStrv) words = brres_words_split (line, error);
  if (!words || !words[0])
    return words != NULL;
  g_auto (BrresCommand) command = { .verb = brres_verb_find (words[0]), .folder = script->folder };
  if (!command.verb || command.verb->run == brres_command_run_script) {
    g_autofree char *shown = brres_name_to_text (words[0]);
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("“%s” is no edit that a script can make"),
                       shown);
  }
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_option_context_set_help_enabled (context, FALSE);
  brres_command_add_options (&command, context);
  g_auto (GStrv) operands = brres_words_parse_options (context, words, error);
  command.operands = (const char *const *) operands;
  return operands && brres_command_run (&command, script->plan, script->file, error);
}

gboolean brres_command_run_script (const BrresCommand *command, BrresPlan *plan,
                                   const BrresSnapshot *file, GError **error) {
  const char *name = command->operands[0];
  g_autoptr (GBytes) text = brres_disk_read_input (name, error);
  if (!text)
    return FALSE;
  g_autofree char *path = g_canonicalize_filename (name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  Script script = { plan, file->root->uid, folder };
  if (brres_lines_foreach (brres_span_of (text), run_line, &script, error))
    return TRUE;
  g_autofree char *shown = brres_disk_show_path (name);
  g_prefix_error (error, "%s: ", shown);
  return FALSE;
}
