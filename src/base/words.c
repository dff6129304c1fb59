/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/words.h"

#include "base/error.h"
#include "base/name.h"

#include <glib/gi18n.h>
#include <string.h>

#define SPACES " \t"

GStrv brres_words_split (const char *line, GError **error) {
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  const char *at = line + strspn (line, SPACES);
  for (at = *at == '#' ? "" : at; *at; at += strspn (at, SPACES)) {
    g_autoptr (GString) word = g_string_new (NULL);
    while (*at && !strchr (SPACES, *at)) {
      gboolean quoted = *at == '"' || *at == '\'';
      const char *end = quoted ? strchr (at + 1, *at) : at + 1;
      if (!end) {
        brres_fail (error, BRRES_ERROR_REFUSED, _ ("A %c is not closed"), *at);
        return NULL;
      }
      g_string_append_len (word, at + quoted, end - at - quoted);
      at = end + quoted;
    }
    g_strv_builder_add (words, word->str);
  }
  return g_strv_builder_end (words);
}

char *brres_words_from_text (const char *text) {
  return text[0] == '-' ? g_strconcat ("\\x2D", text + 1, NULL) : g_strdup (text);
}

char *brres_words_from_name (const char *name) {
  g_autofree char *text = brres_name_to_text (name);
  return brres_words_from_text (text);
}

void brres_words_append (GString *line, const char *word) {
  if (*word && !strpbrk (word, SPACES "\"'")) {
    g_string_append_printf (line, " %s", word);
    return;
  }
  g_autoptr (GString) inner = g_string_new (word);
  g_string_replace (inner, "\"", "\"'\"'\"", 0);
  g_string_append_printf (line, " \"%s\"", inner->str);
}
