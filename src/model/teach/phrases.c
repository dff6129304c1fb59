/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/teach/phrases.h"

#include "base/name.h"
#include "engine/brres-engine.h"

#include <glib/gi18n.h>

static char *spell_bits (const char *name, guint id, gboolean marked) {
  guint character = brres_name_char (name, strlen (name), id);
  GString *text = g_string_new (NULL);
  for (guint bit = 8; bit-- > 0;)
    g_string_append_printf (text, marked && bit == brres_id_bit (id) ? "[%u]" : "%u",
                            character >> bit & 1);
  return g_string_free (text, FALSE);
}

char *brres_phrase_bits (const char *name, guint id) {
  return spell_bits (name, id, FALSE);
}

char *brres_phrase_marked_bits (const char *name, guint id) {
  return spell_bits (name, id, TRUE);
}

char *brres_phrase_character (const char *name, guint id) {
  if (brres_id_char (id) >= strlen (name))
    return g_strdup (_ ("nothing"));
  g_autoptr (GString) character = g_string_new (NULL);
  brres_name_append_char (character, name + brres_id_char (id), 1);
  return g_strdup_printf (_ ("“%s”"), character->str);
}

char *brres_phrase_sum (guint id) {
  return g_strdup_printf ("8 × %u + %u = %u", brres_id_char (id), brres_id_bit (id), id);
}

static char *spell_character (const char *name, guint id, gboolean marked) {
  g_autofree char *bits = spell_bits (name, id, marked);
  if (brres_id_char (id) >= strlen (name))
    return g_strdup_printf (_ ("a missing character is %s"), bits);
  g_autofree char *character = brres_phrase_character (name, id);
  return g_strdup_printf (_ ("%s is %s"), character, bits);
}

char *brres_phrase_pair (const char *name, const char *rival, guint id, gboolean marked) {
  g_autofree char *first = spell_character (name, id, marked);
  g_autofree char *second = spell_character (rival, id, marked);
  return g_strdup_printf (_ ("%s and %s"), first, second);
}
