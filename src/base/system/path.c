/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/system/path.h"

#include "base/system/folder.h"
#include "base/system/native.h"

#include <string.h>

#define WILDCARDS "*?"
#define SEPARATORS "/" G_DIR_SEPARATOR_S

static const gboolean is_windows = G_DIR_SEPARATOR == '\\';

static char *fold (const char *name) {
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  return g_utf8_casefold (valid, -1);
}

gboolean brres_disk_names_match (const char *a, const char *b) {
  if (!is_windows)
    return strcmp (a, b) == 0;
  g_autofree char *first = fold (a);
  g_autofree char *second = fold (b);
  return strcmp (first, second) == 0;
}

char *brres_disk_read_script_path (const char *text, const char *folder) {
  g_autofree char *literal = g_canonicalize_filename (text, folder);
  if (!strchr (text, '\\') || brres_disk_exists (literal))
    return g_steal_pointer (&literal);
  g_autofree char *slashed = g_strdelimit (g_strdup (text), "\\", '/');
  return g_canonicalize_filename (slashed, folder);
}

char *brres_disk_write_script_path (const char *path) {
  return g_strdelimit (g_canonicalize_filename (path, NULL), G_DIR_SEPARATOR_S, '/');
}

/* Windows' own chooser ignores case, and takes no brackets. */
char *brres_disk_make_caseless_pattern (const char *pattern) {
  GString *caseless = g_string_new (NULL);
  for (const char *c = pattern; *c; c++)
    if (!is_windows && g_ascii_isalpha (*c))
      g_string_append_printf (caseless, "[%c%c]", g_ascii_tolower (*c), g_ascii_toupper (*c));
    else
      g_string_append_c (caseless, *c);
  return g_string_free (caseless, FALSE);
}

char *brres_disk_get_library_path (const char *path) {
  return brres_native_spell (path);
}

/* `done` is a path without wildcards, and `rest` what the pattern has after it. */
static void match_below (const char *done, const char *rest, GPtrArray *paths) {
  const char *start = strpbrk (rest, WILDCARDS);
  if (!start) {
    g_autofree char *path = g_strconcat (done, rest, NULL);
    if (brres_disk_exists (path))
      g_ptr_array_add (paths, g_steal_pointer (&path));
    return;
  }
  const char *end = start + strcspn (start, SEPARATORS);
  while (start > rest && !G_IS_DIR_SEPARATOR (start[-1]))
    start--;
  g_autofree char *plain = g_strndup (rest, start - rest);
  g_autofree char *folder = g_strconcat (done, plain, NULL);
  g_autofree char *part = g_strndup (start, end - start);
  g_autofree char *pattern = fold (part);
  g_autoptr (GPtrArray) names = brres_disk_list_folder (*folder ? folder : ".", NULL);
  for (guint i = 0; names && i < names->len; i++) {
    g_autofree char *name = fold (names->pdata[i]);
    g_autofree char *path = g_strconcat (folder, names->pdata[i], NULL);
    gboolean is_hidden = name[0] == '.' && pattern[0] != '.';
    if (!is_hidden && g_pattern_match_simple (pattern, name))
      match_below (path, end, paths);
  }
}

void brres_disk_match_wildcards (const char *pattern, GPtrArray *paths) {
  guint n_before = paths->len;
  match_below ("", pattern, paths);
  if (paths->len == n_before)
    g_ptr_array_add (paths, g_strdup (pattern));
}

void brres_disk_expand_argument (const char *argument, GPtrArray *paths) {
  if (is_windows)
    brres_disk_match_wildcards (argument, paths);
  else
    g_ptr_array_add (paths, g_strdup (argument));
}
