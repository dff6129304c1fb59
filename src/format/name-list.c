/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/name-list.h"

#include "format/error.h"
#include "format/name.h"

#include <glib/gi18n.h>

typedef struct {
  const char *name;
  guint number; /* of its line or word */
} Listed;

static gboolean add_name (GArray *list, const char *text, guint number, gboolean lines,
                          GError **error) {
  g_autofree char *name = brres_name_from_text (text, error);
  if (name && !*name)
    brres_fail (error, BRRES_ERROR_NAME, _ ("A name cannot be empty"));
  else if (name && list->len == BRRES_MAX_ENTRIES)
    brres_fail (error, BRRES_ERROR_LIMIT, _ ("A group is limited to %u names"), BRRES_MAX_ENTRIES);
  else if (name) {
    Listed listed = { brres_name_intern (name, -1), number };
    g_array_append_val (list, listed);
    return TRUE;
  }
  g_prefix_error (error, lines ? _ ("Line %u: ") : _ ("Name %u: "), number);
  return FALSE;
}

static BrresGroup *build (const GArray *list, gboolean lines, GError **error) {
  g_autoptr (BrresGroup) group = brres_group_new (BRRES_GROUP_SCRATCH, list->len);
  for (guint i = 0; i < list->len; i++)
    brres_group_set_name (group, i + 1, g_array_index (list, Listed, i).name);
  BrresBuildResult result = brres_tree_build (group->nodes, group->n_nodes, NULL);
  if (result.status == BRRES_BUILD_OK)
    return g_steal_pointer (&group);
  if (result.status != BRRES_BUILD_DUPLICATE)
    g_error ("Out of memory");
  g_autofree char *name = brres_name_to_text (group->nodes[result.entry].name);
  brres_fail (error, BRRES_ERROR_NAME,
              lines ? _ ("Lines %u and %u are both “%s”; names in a group must differ")
                    : _ ("Names %u and %u are both “%s”; names in a group must differ"),
              g_array_index (list, Listed, result.twin - 1).number,
              g_array_index (list, Listed, result.entry - 1).number, name);
  return NULL;
}

static gboolean is_blank (const char *at) {
  gunichar character = g_utf8_get_char_validated (at, -1);
  return character == 0xFEFF || (g_unichar_validate (character) && g_unichar_isspace (character));
}

/* Like g_strstrip(), but also for byte order marks and the no-break spaces of pasted text. */
static char *strip (char *line) {
  while (is_blank (line))
    line = g_utf8_next_char (line);
  for (char *last; (last = g_utf8_find_prev_char (line, line + strlen (line))) && is_blank (last);)
    *last = '\0';
  return line;
}

static char *decode (BrresSpan text, GError **error) {
  guint16 mark = brres_u16 (text, 0);
  if (mark == 0xFFFE || mark == 0xFEFF)
    return g_convert ((const char *) text.data, (gssize) text.size, "UTF-8", "UTF-16", NULL, NULL,
                      error);
  const guint8 *nul = text.size ? memchr (text.data, 0, text.size) : NULL;
  if (!nul)
    return g_strndup (text.size ? (const char *) text.data : "", text.size);
  brres_fail (error, BRRES_ERROR_FOREIGN,
              _ ("Not a list of names: byte %td is zero. Save the list as UTF-8 text"),
              nul - text.data);
  return NULL;
}

BrresGroup *brres_name_list_read (BrresSpan text, GError **error) {
  g_autofree char *decoded = decode (text, error);
  if (!decoded)
    return NULL;
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (Listed));
  guint number = 1;
  for (char *line = decoded, *next; *line; line = next, number++) {
    char *end = line + strcspn (line, "\r\n");
    next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
    *end = '\0';
    line = strip (line);
    if (*line && !add_name (list, line, number, TRUE, error))
      return NULL;
  }
  return build (list, TRUE, error);
}

BrresGroup *brres_name_list_from_words (const char *const *words, GError **error) {
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (Listed));
  for (guint i = 0; words[i]; i++)
    if (!add_name (list, words[i], i + 1, FALSE, error))
      return NULL;
  return build (list, FALSE, error);
}

GBytes *brres_name_list_write (const BrresGroup *group) {
  GString *text = g_string_new (NULL);
  for (guint i = 1; i < group->n_nodes; i++) {
    brres_name_append (text, group->nodes[i].name);
    g_string_append_c (text, '\n');
  }
  return g_string_free_to_bytes (text);
}
