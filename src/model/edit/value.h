/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The values that edits take and that properties hold, and how they are spelt. */

#pragma once

#include <glib.h>

typedef enum {
  BRRES_VALUE_TEXT,    /* a name or any other text, as typed */
  BRRES_VALUE_BOOLEAN, /* yes or no */
  BRRES_VALUE_INTEGER,
  BRRES_VALUE_CHOICE,
  BRRES_VALUE_NUMBERS, /* one finite number, or several between commas */
  BRRES_VALUE_SIZE,    /* two integers, as in 256x128 */
  BRRES_VALUE_COLOUR,  /* an integer, spelt as RRGGBBAA in hexadecimal */
} BrresValueType;

#define BRRES_MAX_NUMBERS 4

typedef struct {
  const char *word;  /* on the command line, in any letter case; NULL ends a list */
  const char *label; /* to be translated; NULL to show the word */
} BrresChoice;

/* Which values there may be. */
typedef struct {
  BrresValueType type;
  /* Of an integer, or of each side of a size. Numbers that have such bounds have to be whole. */
  gint64 min, max;
  const BrresChoice *choices;
  guint n_numbers;
  gboolean (*check) (const char *text, GError **error); /* for a text with a syntax; or NULL */
} BrresValueRange;

#define BRRES_YES_OR_NO                                                                            \
  { .type = BRRES_VALUE_BOOLEAN }
#define BRRES_INTEGER(low, high)                                                                   \
  { .type = BRRES_VALUE_INTEGER, .min = (low), .max = (high) }
#define BRRES_ONE_OF(list)                                                                         \
  { .type = BRRES_VALUE_CHOICE, .choices = (list) }
#define BRRES_NUMBERS(count)                                                                       \
  { .type = BRRES_VALUE_NUMBERS, .n_numbers = (count) }
#define BRRES_WHOLE_NUMBERS(count, low, high)                                                      \
  { .type = BRRES_VALUE_NUMBERS, .n_numbers = (count), .min = (low), .max = (high) }
#define BRRES_ANY_COLOUR                                                                           \
  { .type = BRRES_VALUE_COLOUR }
#define BRRES_SIZE_UP_TO(side)                                                                     \
  { .type = BRRES_VALUE_SIZE, .min = 1, .max = (side) }

/* A plain value, which owns nothing. Its range says which members count. */
typedef struct {
  gint64 integer; /* also a boolean, and a choice's position in its list */
  float numbers[BRRES_MAX_NUMBERS];
  guint width, height;
  const char *text; /* interned */
} BrresValue;

/* `subject` is what the error says to take other values, such as "--format". */
gboolean brres_value_parse (BrresValue *value, const BrresValueRange *range, const char *text,
                            const char *subject, GError **error);

/* Text that parses to the same value, which the caller frees. A stored choice that the list does
 * not have gives its number. */
char *brres_value_to_text (const BrresValue *value, const BrresValueRange *range);

/* Numbers are equal if their bits are, so that a stored NaN equals itself. */
gboolean brres_values_equal (const BrresValue *a, const BrresValue *b,
                             const BrresValueRange *range);

guint brres_range_count_choices (const BrresValueRange *range);
/* The words of a choice with `separator` between them, which the caller frees. */
char *brres_range_join_choices (const BrresValueRange *range, const char *separator);
