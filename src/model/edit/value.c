/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/value.h"

#include "base/error.h"
#include "base/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

static const BrresChoice yes_and_no[] = { { "no", NULL }, { "yes", NULL }, { 0 } };

static const BrresChoice *get_choices (const BrresValueRange *range) {
  return range->type == BRRES_VALUE_BOOLEAN ? yes_and_no : range->choices;
}

guint brres_range_count_choices (const BrresValueRange *range) {
  guint count = 0;
  while (get_choices (range)[count].word)
    count++;
  return count;
}

char *brres_range_join_choices (const BrresValueRange *range, const char *separator) {
  GString *text = g_string_new (NULL);
  for (const BrresChoice *choice = get_choices (range); choice->word; choice++)
    g_string_append_printf (text, "%s%s", text->len ? separator : "", choice->word);
  return g_string_free (text, FALSE);
}

static gboolean parse_choice (BrresValue *value, const BrresValueRange *range, const char *text) {
  for (value->integer = 0; get_choices (range)[value->integer].word; value->integer++)
    if (g_ascii_strcasecmp (text, get_choices (range)[value->integer].word) == 0)
      return TRUE;
  return FALSE;
}

static gboolean parse_integer (gint64 *integer, const BrresValueRange *range, char *text) {
  g_strstrip (text);
  gboolean is_hex = g_ascii_strncasecmp (text, "0x", 2) == 0;
  return g_ascii_string_to_signed (is_hex ? text + 2 : text, is_hex ? 16 : 10, range->min,
                                   range->max, integer, NULL);
}

static gboolean parse_numbers (BrresValue *value, const BrresValueRange *range, const char *text) {
  g_auto (GStrv) words = g_strsplit (text, ",", -1);
  gboolean is_valid = g_strv_length (words) == range->n_numbers;
  for (guint i = 0; is_valid && i < range->n_numbers; i++)
    is_valid = brres_number_from_text (words[i], BRRES_DIGITS_PLAIN, &value->numbers[i]);
  return is_valid;
}

static gboolean require_bounds (const BrresValue *value, const BrresValueRange *range,
                                const char *subject, GError **error) {
  for (guint i = 0; range->min < range->max && i < range->n_numbers; i++) {
    float number = value->numbers[i];
    if (number != floorf (number) || number < (float) range->min || number > (float) range->max)
      return brres_fail (error, BRRES_ERROR_REFUSED, _ ("%s takes whole numbers from %lld to %lld"),
                         subject, (long long) range->min, (long long) range->max);
  }
  return TRUE;
}

/* Without its last two digits, a colour is opaque. */
static gboolean parse_colour (BrresValue *value, const char *text) {
  const char *digits = text + (*text == '#');
  gsize length = strspn (digits, "0123456789ABCDEFabcdef");
  guint64 number = g_ascii_strtoull (digits, NULL, 16);
  value->integer = (guint32) (length == 6 ? number << 8 | 0xFF : number);
  return !digits[length] && (length == 6 || length == 8);
}

static gboolean parse_size (BrresValue *value, const BrresValueRange *range, const char *text) {
  g_auto (GStrv) sides = g_strsplit_set (text, "xX", -1);
  gint64 width = 0, height = 0;
  gboolean is_valid = g_strv_length (sides) == 2 && parse_integer (&width, range, sides[0]) &&
                      parse_integer (&height, range, sides[1]);
  value->width = (guint) width;
  value->height = (guint) height;
  return is_valid;
}

static gboolean refuse_choice (const BrresValueRange *range, const char *subject, GError **error) {
  g_autofree char *words = brres_range_join_choices (range, ", ");
  return brres_fail (error, BRRES_ERROR_REFUSED, _ ("%s takes one of: %s"), subject, words);
}

gboolean brres_value_parse (BrresValue *value, const BrresValueRange *range, const char *text,
                            const char *subject, GError **error) {
  *value = (BrresValue){ 0 };
  g_autofree char *word = g_strstrip (g_strdup (text));
  switch (range->type) {
  case BRRES_VALUE_BOOLEAN:
    return parse_choice (value, range, word) ||
           brres_fail (error, BRRES_ERROR_REFUSED, _ ("%s takes yes or no"), subject);
  case BRRES_VALUE_CHOICE:
    return parse_choice (value, range, word) || refuse_choice (range, subject, error);
  case BRRES_VALUE_INTEGER:
    return parse_integer (&value->integer, range, word) ||
           brres_fail (error, BRRES_ERROR_REFUSED, _ ("%s takes a whole number from %lld to %lld"),
                       subject, (long long) range->min, (long long) range->max);
  case BRRES_VALUE_NUMBERS:
    if (parse_numbers (value, range, word))
      return require_bounds (value, range, subject, error);
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       ngettext ("%s takes %u finite number, with a point for decimals",
                                 "%s takes %u finite numbers between commas, with a point for "
                                 "decimals",
                                 range->n_numbers),
                       subject, range->n_numbers);
  case BRRES_VALUE_SIZE:
    return parse_size (value, range, word) ||
           brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("%s takes two numbers from 1 to %u, such as 256x128"), subject,
                       (guint) range->max);
  case BRRES_VALUE_COLOUR:
    return parse_colour (value, word) ||
           brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("%s takes a colour as RRGGBB or RRGGBBAA, such as FF8000"), subject);
  case BRRES_VALUE_TEXT:
    break;
  }
  if (range->check && !range->check (text, error)) {
    g_prefix_error (error, "%s: ", subject);
    return FALSE;
  }
  value->text = g_intern_string (text);
  return TRUE;
}

static char *join_numbers (const float *numbers, guint count) {
  g_auto (GStrv) words = g_new0 (char *, count + 1);
  for (guint i = 0; i < count; i++)
    words[i] = brres_number_to_text (numbers[i], BRRES_DIGITS_PLAIN);
  return g_strjoinv (",", words);
}

char *brres_value_to_text (const BrresValue *value, const BrresValueRange *range) {
  switch (range->type) {
  case BRRES_VALUE_TEXT:
    return g_strdup (value->text ? value->text : "");
  case BRRES_VALUE_NUMBERS:
    return join_numbers (value->numbers, range->n_numbers);
  case BRRES_VALUE_COLOUR:
    return g_strdup_printf ("%08X", (guint) value->integer);
  case BRRES_VALUE_SIZE:
    return g_strdup_printf ("%ux%u", value->width, value->height);
  case BRRES_VALUE_BOOLEAN:
  case BRRES_VALUE_CHOICE:
    if (value->integer >= 0 && value->integer < brres_range_count_choices (range))
      return g_strdup (get_choices (range)[value->integer].word);
    break;
  case BRRES_VALUE_INTEGER:
    break;
  }
  return g_strdup_printf ("%lld", (long long) value->integer);
}

gboolean brres_values_equal (const BrresValue *a, const BrresValue *b,
                             const BrresValueRange *range) {
  return a->integer == b->integer && a->width == b->width && a->height == b->height &&
         a->text == b->text &&
         memcmp (a->numbers, b->numbers, range->n_numbers * sizeof *a->numbers) == 0;
}
