/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/name.h"

#include "base/error.h"
#include "engine/brres-engine.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  ESCAPE_LENGTH = 4,
  N_TABLES = 16, /* so that threads which read files seldom wait for each other */
};

/* Not g_intern_string(): its table leaks a copy of itself each time it grows. */
static const char *intern (const char *name) {
  static struct {
    GStringChunk *names;
    GMutex lock;
  } tables[N_TABLES];
  guint i = g_str_hash (name) % N_TABLES;
  g_mutex_lock (&tables[i].lock);
  if (!tables[i].names)
    tables[i].names = g_string_chunk_new (1024);
  const char *interned = g_string_chunk_insert_const (tables[i].names, name);
  g_mutex_unlock (&tables[i].lock);
  return interned;
}

const char *brres_name_intern (const char *name, gssize length) {
  static const char empty[] = ""; /* the most frequent by far, so it takes no lock */
  if (length == 0 || !*name)
    return empty;
  g_autofree char *terminated = length < 0 ? NULL : g_strndup (name, length);
  return intern (terminated ? terminated : name);
}

static gboolean is_escape (const char *text, gsize length) {
  return length >= ESCAPE_LENGTH && text[0] == '\\' && text[1] == 'x' &&
         g_ascii_isxdigit (text[2]) && g_ascii_isxdigit (text[3]);
}

/* The size of the printable character at `name`, or 0. */
static gsize printable_size (const char *name, gsize length) {
  if ((guchar) name[0] < 0x80)
    return g_ascii_isprint (name[0]) && !is_escape (name, length);
  gunichar character = g_utf8_get_char_validated (name, (gssize) length);
  if (!g_unichar_validate (character) || !g_unichar_isgraph (character) ||
      g_unichar_isspace (character))
    return 0;
  return g_utf8_next_char (name) - name;
}

gsize brres_name_append_char (GString *text, const char *name, gsize length) {
  gsize size = printable_size (name, length);
  if (size == 0) {
    g_string_append_printf (text, "\\x%02X", (guchar) name[0]);
    return 1;
  }
  for (gsize i = 0; i < size; i++)
    g_string_append_c (text, name[i]);
  return size;
}

void brres_name_append (GString *text, const char *name) {
  gsize length = strlen (name);
  for (gsize at = 0; at < length;) {
    /* A space at either end could not be seen, and a list of names would lose it. */
    if (name[at] == ' ' && (at == 0 || at == length - 1)) {
      g_string_append (text, "\\x20");
      at++;
    } else {
      at += brres_name_append_char (text, name + at, length - at);
    }
  }
}

char *brres_name_to_text (const char *name) {
  GString *text = g_string_new (NULL);
  brres_name_append (text, name);
  return g_string_free (text, FALSE);
}

char *brres_name_from_text (const char *text, GError **error) {
  gsize length = strlen (text);
  g_autofree char *name = g_malloc (length + 1);
  gsize size = 0;
  for (gsize at = 0; at < length; size++) {
    if (!is_escape (text + at, length - at)) {
      name[size] = text[at++];
      continue;
    }
    name[size] =
        (char) (g_ascii_xdigit_value (text[at + 2]) << 4 | g_ascii_xdigit_value (text[at + 3]));
    at += ESCAPE_LENGTH;
    if (name[size] == '\0') {
      brres_fail (error, BRRES_ERROR_NAME, _ ("A name cannot hold \\x00, which ends it"));
      return NULL;
    }
  }
  if (size > BRRES_MAX_NAME_LENGTH) {
    brres_fail (error, BRRES_ERROR_LIMIT, _ ("A name of %zu bytes is past the limit of %u"), size,
                BRRES_MAX_NAME_LENGTH);
    return NULL;
  }
  name[size] = '\0';
  return g_steal_pointer (&name);
}
