/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/name-list.h"

#include "base/error.h"
#include "base/lines.h"
#include "base/name.h"

#include <glib/gi18n.h>

typedef struct {
  const char *name;
  guint number; /* of its line or word */
} Listed;

static gboolean add_name (const char *text, guint number, gpointer data, GError **error) {
  GArray *list = data;
  g_autofree char *name = brres_name_from_text (text, error);
  if (!name)
    return FALSE;
  if (!*name)
    return brres_fail (error, BRRES_ERROR_NAME, _ ("A name cannot be empty"));
  if (list->len == BRRES_MAX_ENTRIES)
    return brres_fail (error, BRRES_ERROR_LIMIT, _ ("A group is limited to %u names"),
                       BRRES_MAX_ENTRIES);
  Listed listed = { brres_name_intern (name, -1), number };
  g_array_append_val (list, listed);
  return TRUE;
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

BrresGroup *brres_name_list_read (BrresSpan text, GError **error) {
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (Listed));
  return brres_lines_foreach (text, add_name, list, error) ? build (list, TRUE, error) : NULL;
}

BrresGroup *brres_name_list_extend (const BrresGroup *start, const char *const *words,
                                    GError **error) {
  if (start && !*words)
    return brres_group_ref (start);
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (Listed));
  for (guint i = 1; start && i < start->n_nodes; i++)
    g_array_append_vals (list, &(Listed){ start->nodes[i].name, i }, 1);
  for (; *words; words++) {
    if (!add_name (*words, list->len + 1, list, error)) {
      g_prefix_error (error, _ ("Name %u: "), list->len + 1);
      return NULL;
    }
  }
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
