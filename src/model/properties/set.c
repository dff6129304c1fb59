/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sets properties of an entry. Those that are not named, or that keep their values, stay as they
 * are stored. */

#include "model/edit-types.h"
#include "model/edit/materials/draft.h"
#include "model/properties/property.h"

#include <glib/gi18n.h>

static const BrresParameter values = { "values", BRRES_PARAMETER_VALUE, "[KEY=VALUE...]",
                                       .is_operand = TRUE, .repeats = TRUE };

/* A bone's properties can be given as options too. */
#define SHORTHAND(key, placeholder, text)                                                          \
  &(const BrresParameter) {                                                                        \
    key, BRRES_PARAMETER_VALUE, placeholder, .help = (text)                                        \
  }

/* Adds what it changes to `summary`. */
static gboolean assign (BrresProperties *properties, const char *key, const char *text,
                        GString *summary, GError **error) {
  const BrresProperty *row = brres_properties_find (properties, key, error);
  if (!row)
    return FALSE;
  if (!brres_property_is_writable (row))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("%s can be shown, but not set"), row->key);
  BrresValue before = brres_properties_get (properties, row);
  BrresValue after;
  if (!brres_value_parse (&after, &row->range, text, row->key, error))
    return FALSE;
  if (brres_values_equal (&before, &after, &row->range))
    return TRUE;
  brres_properties_put (properties, row, &after);
  BrresValue result = brres_properties_get (properties, row);
  gboolean has_effect = !brres_values_equal (&before, &result, &row->range);
  if (!has_effect && row->range.type == BRRES_VALUE_CHOICE)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("%s=%s only describes other values, and cannot be chosen"), row->key,
                       row->range.choices[after.integer].word);
  if (!has_effect) /* another spelling of the same */
    return TRUE;
  g_autofree char *shown = brres_properties_get_text (properties, row);
  g_string_append_printf (summary, "%s%s %s", summary->len ? "; " : "", row->key, shown);
  return TRUE;
}

static gboolean take_argument (BrresProperties *properties, const BrresArgument *argument,
                               GString *summary, GError **error) {
  if (strcmp (argument->name, values.name) != 0)
    return assign (properties, argument->name, argument->text, summary, error);
  g_auto (GStrv) halves = g_strsplit (argument->text, "=", 2);
  if (g_strv_length (halves) == 2)
    return assign (properties, g_strstrip (halves[0]), halves[1], summary, error);
  g_autofree char *shown = g_utf8_make_valid (argument->text, -1);
  return brres_fail (error, BRRES_ERROR_REFUSED, _ ("“%s” is not of the form KEY=VALUE"), shown);
}

static gboolean plan_set (BrresPlan *plan, BrresEdit *edit, BrresTarget target, GError **error) {
  g_autoptr (BrresProperties) properties = brres_properties_read (target, error);
  if (!properties)
    return FALSE;
  g_autoptr (GString) summary = g_string_new (NULL);
  guint n_given = 0;
  for (guint i = 0; i < edit->arguments->len; i++) {
    const BrresArgument *argument = &g_array_index (edit->arguments, BrresArgument, i);
    if (strcmp (argument->name, brres_force_parameter.name) == 0 ||
        strcmp (argument->name, brres_shared_parameter.name) == 0)
      continue;
    if (!take_argument (properties, argument, summary, error))
      return FALSE;
    n_given++;
  }
  if (n_given == 0)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("Say what to set, as KEY=VALUE. brres show lists the keys"));
  plan->result = brres_target_get_ref (target);
  if (summary->len == 0)
    return TRUE;
  g_autofree char *what = brres_target_describe (target);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Set %s: %s"), what, summary->str);
  const BrresPropertyTable *table = properties->table;
  if (table->store_shared && brres_edit_has (edit, brres_shared_parameter.name))
    return table->store_shared (plan, target, properties->form, error);
  return table->store (plan, target, properties->form, error);
}

static gboolean has_properties (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  return brres_property_table_find (target) != NULL;
}

static gboolean is_writable (BrresTarget target, GError **error) {
  const BrresItem *part = brres_target_get_part (target);
  return brres_item_require_writable (part ? part : target.item, error);
}

const BrresEditType brres_set_edit = {
  .verb = "set",
  .summary = N_ ("Set properties of an entry, which brres show lists"),
  .target = { "PATH", BRRES_WANT_ENTRY, .nouns = N_ ("entries that have properties") },
  .parameters = BRRES_PARAMETERS (
      &values, &brres_shared_parameter,
      SHORTHAND ("translate", "X,Y,Z", N_ ("The same as translate=X,Y,Z")),
      SHORTHAND ("rotate", "X,Y,Z", N_ ("The same as rotate=X,Y,Z, in degrees")),
      SHORTHAND ("scale", "X,Y,Z", N_ ("The same as scale=X,Y,Z")),
      SHORTHAND ("visible", "yes|no", N_ ("The same as visible=yes or visible=no")),
      SHORTHAND ("billboard", "MODE", N_ ("The same as billboard=MODE"))),
  .takes = has_properties,
  .is_allowed = is_writable,
  .plan = plan_set,
};
