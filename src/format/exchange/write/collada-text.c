/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/exchange/write/collada-text.h"

#include "base/name.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define LEAST_PLAIN 1e-7
#define NINE_DIGITS 1e8 /* the least whole number that has them, which suffice for any float */

/* The last `n_decimals` digits follow a point. */
static void put_digits (GString *out, guint digits, guint n_decimals) {
  char text[32];
  char *start = text + sizeof text;
  *--start = ' ';
  for (; n_decimals > 0 && digits % 10 == 0; n_decimals--)
    digits /= 10;
  for (guint i = 0; digits > 0 || i <= n_decimals; i++, digits /= 10) {
    if (i > 0 && i == n_decimals)
      *--start = '.';
    *--start = (char) ('0' + digits % 10);
  }
  g_string_append_len (out, start, text + sizeof text - start);
}

void brres_collada_put_index (GString *out, guint index) {
  put_digits (out, index, 0);
}

/* Numbers are most of the file, and printf() would take most of the time. */
void brres_collada_put_number (GString *out, double number) {
  float narrow = isnan (number) ? 0 : (float) CLAMP (number, -FLT_MAX, FLT_MAX);
  double size = fabsf (narrow);
  if (size != 0 && (size < LEAST_PLAIN || size >= NINE_DIGITS)) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_c (g_string_append (out, g_ascii_formatd (text, sizeof text, "%.9g", narrow)),
                       ' ');
    return;
  }
  guint n_decimals = 0;
  for (; size > 0 && size < NINE_DIGITS; n_decimals++)
    size *= 10;
  if (narrow < 0)
    g_string_append_c (out, '-');
  put_digits (out, (guint) lround (size), n_decimals);
}

void brres_collada_put_matrix (GString *out, BrresMatrix matrix) {
  for (guint cell = 0; cell < 12; cell++)
    brres_collada_put_number (out, matrix.m[cell / 4][cell % 4]);
  g_string_append (out, "0 0 0 1 ");
}

static const char *get_array_element (const BrresColladaSource *source) {
  return strcmp (source->type, "name") == 0 ? "Name_array" : "float_array";
}

static guint get_stride (const BrresColladaSource *source) {
  guint stride = strcmp (source->type, "float4x4") == 0 ? 16 : 1;
  for (const char *at = source->parameters; *at; at++)
    stride += *at == ' ';
  return stride;
}

void brres_collada_begin_source (GString *out, const BrresColladaSource *source) {
  g_string_append_printf (out, "<source id=\"%s-%s\">\n<%s id=\"%s-%s-array\" count=\"%u\">",
                          source->owner, source->role, get_array_element (source), source->owner,
                          source->role, source->count * get_stride (source));
}

void brres_collada_end_source (GString *out, const BrresColladaSource *source) {
  g_string_append_printf (out,
                          "</%s>\n<technique_common>"
                          "<accessor source=\"#%s-%s-array\" count=\"%u\" stride=\"%u\">",
                          get_array_element (source), source->owner, source->role, source->count,
                          get_stride (source));
  g_auto (GStrv) parameters = g_strsplit (source->parameters, " ", -1);
  for (GStrv name = parameters; *name; name++)
    g_string_append_printf (out, "<param name=\"%s\" type=\"%s\"/>", *name, source->type);
  g_string_append (out, "</accessor></technique_common>\n</source>\n");
}

char *brres_collada_escape (const char *name) {
  g_autofree char *text = brres_name_to_text (name ? name : "");
  return g_markup_escape_text (text, -1);
}

/* No hyphen is left, so the ids that are made by adding one cannot clash with these. */
const char *brres_collada_claim_id (const char *name, const char *suffix, GHashTable *taken) {
  name = name ? name : "";
  g_autofree char *stem = g_strconcat (g_ascii_isalpha (*name) ? "" : "_", name, suffix, NULL);
  g_strcanon (stem, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
  char *id = g_strdup (stem);
  for (guint number = g_hash_table_size (taken); g_hash_table_contains (taken, id); number++) {
    g_free (id);
    id = g_strdup_printf ("%s_%u", stem, number);
  }
  g_hash_table_add (taken, id);
  return id;
}
