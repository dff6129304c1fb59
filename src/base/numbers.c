/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/numbers.h"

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
