/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Floats as text. */

#pragma once

#include <glib.h>

typedef enum {
  BRRES_DIGITS_PLAIN,  /* with a point, for commands and scripts */
  BRRES_DIGITS_LOCALE, /* as the user's locale writes them; a point is understood too */
} BrresDigits;

/* The shortest text that reads back as the same value. The caller frees it. */
char *brres_number_to_text (float value, BrresDigits digits);
/* FALSE for anything but one number that is finite as a float. */
gboolean brres_number_from_text (const char *text, BrresDigits digits, float *value);
