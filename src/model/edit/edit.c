/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An edit's arguments, and its type's parameters. */

#include "model/edit/edit.h"

#include <glib/gi18n.h>

const BrresParameter brres_force_parameter = {
  "force",
  BRRES_PARAMETER_FLAG,
  .help = N_ ("Go ahead although the edit would break something"),
  .answer = { BRRES_ERROR_HARMFUL, N_ ("This edit would break something"), N_ ("Do It _Anyway") },
};

const BrresParameter brres_renumber_parameter = {
  "renumber",
  BRRES_PARAMETER_FLAG,
  .help = N_ ("Go ahead although the game's other data knows the bones by their indices"),
  .answer = { BRRES_ERROR_RENUMBERS, N_ ("This would renumber bones that the game knows by index"),
              N_ ("_Renumber Anyway") },
};

const BrresParameter brres_name_parameter = { "name", BRRES_PARAMETER_NAME, "NAME",
                                              .is_operand = TRUE };

static void clear_argument (gpointer data) {
  g_free (((BrresArgument *) data)->text);
}

BrresEdit *brres_edit_new (const BrresEditType *type, BrresRef target, ...) {
  BrresEdit *edit = g_new (BrresEdit, 1);
  *edit =
      (BrresEdit){ type, target, .arguments = g_array_new (FALSE, FALSE, sizeof (BrresArgument)) };
  g_array_set_clear_func (edit->arguments, clear_argument);
  va_list pairs;
  va_start (pairs, target);
  for (const char *name; (name = va_arg (pairs, const char *));) {
    const char *text = va_arg (pairs, const char *);
    if (text)
      brres_edit_add_text (edit, name, text);
  }
  va_end (pairs);
  return edit;
}

BrresEdit *brres_edit_copy (const BrresEdit *edit) {
  BrresEdit *copy = brres_edit_new (edit->type, edit->target, NULL);
  copy->new_folder = g_strdup (edit->new_folder);
  copy->source = edit->source ? brres_snapshot_ref (edit->source) : NULL;
  for (guint i = 0; i < edit->arguments->len; i++) {
    BrresArgument argument = g_array_index (edit->arguments, BrresArgument, i);
    argument.text = g_strdup (argument.text);
    g_array_append_val (copy->arguments, argument);
  }
  return copy;
}

void brres_edit_free (BrresEdit *edit) {
  g_array_unref (edit->arguments);
  g_clear_pointer (&edit->source, brres_snapshot_unref);
  g_free (edit->new_folder);
  g_free (edit);
}

GPtrArray *brres_edits_new (void) {
  return g_ptr_array_new_with_free_func ((GDestroyNotify) brres_edit_free);
}

void brres_edit_add_text (BrresEdit *edit, const char *name, const char *text) {
  BrresArgument argument = { g_intern_string (name), .text = g_strdup (text) };
  g_array_append_val (edit->arguments, argument);
}

void brres_edit_add_entry (BrresEdit *edit, const char *name, BrresRef entry) {
  BrresArgument argument = { g_intern_string (name), .entry = entry };
  g_array_append_val (edit->arguments, argument);
}

void brres_edit_set (BrresEdit *edit, const char *name, const char *text) {
  g_autofree char *kept = g_strdup (text); /* it may be the old argument's */
  for (guint i = edit->arguments->len; i-- > 0;)
    if (strcmp (g_array_index (edit->arguments, BrresArgument, i).name, name) == 0)
      g_array_remove_index (edit->arguments, i);
  if (kept)
    brres_edit_add_text (edit, name, kept);
}

const BrresArgument *brres_edit_next (const BrresEdit *edit, const char *name,
                                      const BrresArgument *previous) {
  const BrresArgument *all = (const BrresArgument *) edit->arguments->data;
  for (guint i = previous ? (guint) (previous - all) + 1 : 0; i < edit->arguments->len; i++)
    if (strcmp (all[i].name, name) == 0)
      return &all[i];
  return NULL;
}

gboolean brres_edit_has (const BrresEdit *edit, const char *name) {
  return brres_edit_next (edit, name, NULL) != NULL;
}

const char *brres_edit_get_text (const BrresEdit *edit, const char *name) {
  const BrresArgument *argument = brres_edit_next (edit, name, NULL);
  return argument ? argument->text : NULL;
}

BrresRef brres_edit_get_entry (const BrresEdit *edit, const char *name) {
  const BrresArgument *argument = brres_edit_next (edit, name, NULL);
  return argument ? argument->entry : (BrresRef){ 0 };
}

BrresValue brres_edit_get_value (const BrresEdit *edit, const char *name) {
  BrresValue value = { 0 };
  const BrresParameter *parameter = brres_edit_type_find_parameter (edit->type, name);
  const char *text = brres_edit_get_text (edit, name);
  g_return_val_if_fail (parameter, value);
  if (text)
    brres_value_parse (&value, &parameter->range, text, name, NULL);
  return value;
}

const BrresParameter *brres_edit_type_get_parameter (const BrresEditType *type, guint n) {
  for (const BrresParameter *const *parameter = type->parameters; parameter && *parameter;
       parameter++)
    if (n-- == 0)
      return *parameter;
  return n == 0 ? &brres_force_parameter : NULL;
}

const BrresParameter *brres_edit_type_find_parameter (const BrresEditType *type, const char *name) {
  const BrresParameter *parameter;
  for (guint n = 0; (parameter = brres_edit_type_get_parameter (type, n)); n++)
    if (strcmp (parameter->name, name) == 0)
      break;
  return parameter;
}

const BrresParameter *brres_edit_type_find_answer (const BrresEditType *type, const GError *error) {
  const BrresParameter *parameter;
  for (guint n = 0; (parameter = brres_edit_type_get_parameter (type, n)); n++)
    if (parameter->answer.question &&
        g_error_matches (error, BRRES_ERROR, (int) parameter->answer.refusal))
      break;
  return parameter;
}
