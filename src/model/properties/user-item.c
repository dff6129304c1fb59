/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The properties of an item of user data. */

#include "base/name.h"
#include "base/numbers.h"
#include "format/gx/numbers.h"
#include "model/edit/user-data/user-items.h"
#include "model/properties/property.h"
#include "model/property-tables.h"

#include <glib/gi18n.h>

typedef struct {
  guint type;
  const char *value; /* interned: the text, or the numbers between commas */
} Form;

static const BrresChoice types[] = {
  { "integers", N_ ("Integers") },
  { "floats", N_ ("Floats") },
  { "text", N_ ("Text") },
  { 0 },
};

static const BrresProperty rows[] = {
  { "type", N_ ("Type"), BRRES_ONE_OF (types), .member = BRRES_MEMBER (Form, type) },
  { "value", N_ ("Value"), .member = BRRES_MEMBER (Form, value),
    .help = N_ ("A text, or numbers between commas") },
  { 0 },
};

static gboolean takes (BrresTarget target) {
  return brres_is_user_item (NULL, target);
}

static gpointer decode (BrresTarget target, GError **error) {
  g_auto (BrresUserValue) value = { 0 };
  if (!brres_user_value_read (&value, target.item->part, target.item->group, target.entry, error))
    return NULL;
  g_autoptr (GString) text = g_string_new (value.text);
  for (guint i = 0; i < value.words->len; i++) {
    const guint32 *word = &g_array_index (value.words, guint32, i);
    float number;
    memcpy (&number, word, sizeof number);
    g_autofree char *digits = value.type == BRRES_USER_DATA_FLOATS
                                  ? brres_number_to_text (number, BRRES_DIGITS_PLAIN)
                                  : g_strdup_printf ("%d", (gint32) *word);
    g_string_append_printf (text, "%s%s", i ? "," : "", digits);
  }
  Form form = { value.type, brres_name_intern (text->str, -1) };
  return g_memdup2 (&form, sizeof form);
}

static gboolean parse_numbers (BrresUserValue *value, const char *text, GError **error) {
  static const BrresValueRange integer = BRRES_INTEGER (G_MININT32, G_MAXINT32);
  static const BrresValueRange number = BRRES_NUMBERS (1);
  gboolean is_float = value->type == BRRES_USER_DATA_FLOATS;
  g_auto (GStrv) words = g_strsplit (text, ",", -1);
  for (GStrv word = words; *word; word++) {
    BrresValue parsed;
    if (!brres_value_parse (&parsed, is_float ? &number : &integer, *word,
                            _ ("Each part of the value"), error))
      return FALSE;
    guint32 bits = is_float ? brres_float_to_bits (parsed.numbers[0]) : (guint32) parsed.integer;
    g_array_append_val (value->words, bits);
  }
  return TRUE;
}

static gboolean store (BrresPlan *plan, BrresTarget target, gconstpointer data, GError **error) {
  const Form *form = data;
  g_auto (BrresUserValue) value = { form->type, g_array_new (FALSE, FALSE, sizeof (guint32)),
                                    *form->value ? form->value : NULL };
  return (form->type == BRRES_USER_DATA_STRING || parse_numbers (&value, form->value, error)) &&
         brres_plan_set_user_item (plan, target, &value, error);
}

const BrresPropertyTable brres_user_item_properties = {
  .rows = rows, .takes = takes, .decode = decode, .free = g_free, .store = store
};
