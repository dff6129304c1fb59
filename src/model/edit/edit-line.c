/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Spells an edit as a line of a batch script. */

#include "base/name.h"
#include "base/system/path.h"
#include "base/words.h"
#include "model/edit/edit.h"

typedef struct {
  GPtrArray *file; /* one snapshot */
  gboolean has_short_paths;
} Speller;

static char *spell_path (const Speller *speller, BrresTarget target) {
  g_autofree char *path = speller->has_short_paths ? brres_target_get_short_path (target)
                                                   : brres_target_get_exact_path (target);
  return brres_words_from_text (path);
}

static char *spell_target (const Speller *speller, const BrresEdit *edit) {
  BrresTarget target = brres_edit_resolve (edit, speller->file);
  if (!edit->new_folder)
    return spell_path (speller, target);
  g_autofree char *holder = spell_path (&(Speller){ speller->file, FALSE }, target);
  g_autofree char *folder = brres_words_from_name (edit->new_folder);
  return *holder ? g_strconcat (holder, "/", folder, NULL) : g_steal_pointer (&folder);
}

static char *spell_argument (const Speller *speller, const BrresParameter *parameter,
                             const BrresArgument *argument) {
  if (parameter->kind == BRRES_PARAMETER_ENTRY)
    return spell_path (speller, brres_snapshots_resolve (speller->file, argument->entry));
  if (parameter->kind == BRRES_PARAMETER_FILE)
    return brres_disk_write_script_path (argument->text);
  g_autofree char *name =
      parameter->kind == BRRES_PARAMETER_NAME ? brres_name_from_text (argument->text, NULL) : NULL;
  return name ? brres_words_from_name (name) : g_strdup (argument->text);
}

static void append_option (GString *line, const BrresParameter *parameter, const char *word) {
  gboolean is_joined = word[0] == '-'; /* or it could be taken for another option */
  g_autofree char *option = g_strconcat ("--", parameter->name, is_joined ? "=" : NULL, word, NULL);
  brres_words_append (line, option);
  if (!is_joined && parameter->kind != BRRES_PARAMETER_FLAG)
    brres_words_append (line, word);
}

char *brres_edit_to_line (const BrresEdit *edit, const BrresSnapshot *file,
                          gboolean has_short_paths) {
  g_autoptr (GPtrArray) snapshots = brres_snapshots_of (file);
  Speller speller = { snapshots, has_short_paths };
  g_autoptr (GString) operands = g_string_new (NULL);
  g_autoptr (GString) options = g_string_new (NULL);
  g_autofree char *target = spell_target (&speller, edit);
  brres_words_append (operands, target);
  gboolean has_negative_operand = FALSE;
  const BrresParameter *parameter;
  for (guint n = 0; (parameter = brres_edit_type_get_parameter (edit->type, n)); n++) {
    const BrresArgument *argument = NULL;
    while ((argument = brres_edit_next (edit, parameter->name, argument))) {
      g_autofree char *word = spell_argument (&speller, parameter, argument);
      has_negative_operand |= parameter->is_operand && word[0] == '-';
      if (parameter->is_operand)
        brres_words_append (operands, word);
      else
        append_option (options, parameter, word);
    }
  }
  if (has_negative_operand)
    return g_strconcat (edit->type->verb, options->str, " --", operands->str, NULL);
  return g_strconcat (edit->type->verb, operands->str, options->str, NULL);
}
