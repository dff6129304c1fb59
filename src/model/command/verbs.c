/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/command/verbs.h"

#define ADDRESS_OF(name) &(name),

static const BrresEditType *const types[] = { BRRES_FOR_EACH_EDIT_TYPE (ADDRESS_OF) };

const BrresEditType *brres_edit_types_get (guint n) {
  return n < G_N_ELEMENTS (types) ? types[n] : NULL;
}

const BrresEditType *brres_verb_find (const char *verb) {
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    if (!types[i]->is_special && strcmp (types[i]->verb, verb) == 0)
      return types[i];
  return NULL;
}

char *brres_verb_get_usage (const BrresEditType *type) {
  GString *usage = g_string_new (type->target.placeholder);
  const BrresParameter *parameter;
  for (guint n = 0; (parameter = brres_edit_type_get_parameter (type, n)); n++)
    if (parameter->is_operand)
      g_string_append_printf (usage, "%s%s", usage->len ? " " : "", parameter->placeholder);
  return g_string_free (usage, FALSE);
}

static const BrresEditType *choose_type (const BrresEdit *edit, BrresTarget target) {
  for (gsize i = 0; target.item && i < G_N_ELEMENTS (types); i++)
    if (types[i]->is_special && strcmp (types[i]->verb, edit->type->verb) == 0 &&
        types[i]->takes (edit, target))
      return types[i];
  return edit->type;
}

void brres_edit_choose_type (BrresEdit *edit, BrresTarget target) {
  edit->type = choose_type (edit, target);
}

gboolean brres_edit_applies (const BrresEdit *edit, BrresTarget target) {
  const BrresEditType *type = choose_type (edit, target);
  return target.item && (!type->takes || type->takes (edit, target));
}

gboolean brres_edit_choose_and_plan (const BrresEdit *edit, BrresPlan *plan, GError **error) {
  BrresEdit chosen = *edit;
  brres_edit_choose_type (&chosen, brres_edit_resolve (edit, plan->after));
  return brres_edit_plan (&chosen, plan, error);
}
