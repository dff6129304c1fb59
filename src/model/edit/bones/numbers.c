/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/bones/numbers.h"

#include <float.h>
#include <math.h>

char *brres_number_to_text (float value, BrresDigits digits) {
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  for (int precision = FLT_DIG; precision <= FLT_DECIMAL_DIG; precision++) {
    char format[8];
    g_snprintf (format, sizeof format, "%%.%dg", precision);
    g_ascii_formatd (text, sizeof text, format, value);
    if ((float) g_ascii_strtod (text, NULL) == value || precision == FLT_DECIMAL_DIG)
      return digits == BRRES_DIGITS_PLAIN ? g_strdup (text)
                                          : g_strdup_printf ("%.*g", precision, value);
  }
  g_return_val_if_reached (NULL);
}

gboolean brres_number_from_text (const char *text, BrresDigits digits, float *value) {
  g_autofree char *word = g_strstrip (g_strdup (text));
  char *end;
  double number =
      digits == BRRES_DIGITS_PLAIN ? g_ascii_strtod (word, &end) : g_strtod (word, &end);
  if (end == word || *end || !isfinite ((float) number))
    return FALSE;
  *value = (float) number;
  return TRUE;
}

char *brres_triple_to_text (const float *values) {
  g_auto (GStrv) words = g_new0 (char *, 4);
  for (int axis = 0; axis < 3; axis++)
    words[axis] = brres_number_to_text (values[axis], BRRES_DIGITS_PLAIN);
  return g_strjoinv (",", words);
}

gboolean brres_triple_from_text (const char *text, float *values) {
  g_auto (GStrv) words = g_strsplit (text, ",", -1);
  gboolean is_valid = g_strv_length (words) == 3;
  for (int axis = 0; is_valid && axis < 3; axis++)
    is_valid = brres_number_from_text (words[axis], BRRES_DIGITS_PLAIN, &values[axis]);
  return is_valid;
}
