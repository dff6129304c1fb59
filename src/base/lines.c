/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/lines.h"

#include "base/error.h"

#include <glib/gi18n.h>

static gboolean is_blank (const char *at) {
  gunichar character = g_utf8_get_char_validated (at, -1);
  return character == 0xFEFF || (g_unichar_validate (character) && g_unichar_isspace (character));
}

/* Like g_strstrip(), but also for byte order marks and the no-break spaces of pasted text. */
static char *strip (char *line) {
  while (is_blank (line))
    line = g_utf8_next_char (line);
  for (char *end = line + strlen (line), *last; (last = g_utf8_find_prev_char (line, end));
       end = last) {
    if (!is_blank (last) || g_utf8_next_char (last) != end) /* stray bytes may follow a space */
      break;
    *last = '\0';
  }
  return line;
}

static char *decode (BrresSpan text, GError **error) {
  const char *bytes = text.size ? (const char *) text.data : "";
  guint16 mark = brres_u16 (text, 0);
  gsize size = text.size;
  g_autofree char *decoded =
      mark == 0xFFFE || mark == 0xFEFF
          ? g_convert (bytes, (gssize) text.size, "UTF-8", "UTF-16", NULL, &size, NULL)
          : g_strndup (bytes, size);
  if (decoded && strlen (decoded) == size)
    return g_steal_pointer (&decoded);
  brres_fail (error, BRRES_ERROR_FOREIGN,
              _ ("Not text, or text in an encoding with zero bytes. Save it as UTF-8"));
  return NULL;
}

gboolean brres_lines_foreach (BrresSpan text, BrresLineFunc func, gpointer data, GError **error) {
  g_autofree char *decoded = decode (text, error);
  if (!decoded)
    return FALSE;
  guint number = 1;
  for (char *line = decoded, *next; *line; line = next, number++) {
    char *end = line + strcspn (line, "\r\n");
    next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
    *end = '\0';
    line = strip (line);
    if (*line && !func (line, number, data, error)) {
      g_prefix_error (error, _ ("Line %u: "), number);
      return FALSE;
    }
  }
  return TRUE;
}
