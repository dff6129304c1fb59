/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game takes a model's arrays by index, so duplicates among them do no harm until a SHP0 asks
 * for one by name. */

#include "base/name.h"
#include "model/inspect/notes/notes-private.h"

#include <glib/gi18n.h>

static gboolean hides_arrays (const BrresSnapshot *snapshot, const BrresProblem *problem) {
  if (problem->code != BRRES_PROBLEM_DUPLICATE_NAME || brres_problem_is_error (problem))
    return FALSE;
  return brres_target_get_namespace (brres_snapshot_locate (snapshot, problem)) ==
         BRRES_NAMES_ARRAY;
}

gboolean brres_notes_depend_on_shapes (const BrresSnapshot *snapshot) {
  const GPtrArray *problems = brres_snapshot_get_problems (snapshot);
  for (guint i = 0; i < problems->len; i++)
    if (hides_arrays (snapshot, problems->pdata[i]))
      return TRUE;
  return FALSE;
}

static gpointer get_slot (BrresTarget array) {
  return &array.item->group->slots[array.entry];
}

/* The set of what SHP0s ask for: arrays by their slots, and the names that no model is known for.
 */
static GHashTable *find_needed (const BrresBindings *bindings, const BrresSnapshot *snapshot) {
  GHashTable *needed = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < bindings->all->len; i++) {
    const BrresBinding *binding = brres_bindings_get (bindings, i);
    if (binding->names != BRRES_NAMES_ARRAY ||
        !brres_scope_sees (binding->user.item->snapshot, snapshot))
      continue;
    if (binding->n_targets == 0)
      g_hash_table_add (needed, (gpointer) binding->name);
    for (guint k = 0; k < binding->n_targets; k++)
      g_hash_table_add (needed, get_slot (brres_binding_get_target (bindings, binding, k)));
  }
  return needed;
}

/* The name of a victim that a SHP0 asks for, or NULL. */
static const char *find_needed_victim (GHashTable *needed, const BrresItem *arrays,
                                       const BrresProblem *problem) {
  for (guint i = 0; i < problem->n_victims; i++) {
    const char *name = arrays->group->nodes[problem->victims[i]].name;
    BrresTarget holder = { arrays, brres_group_find_name (arrays->group, name) };
    if (g_hash_table_contains (needed, get_slot (holder)) || g_hash_table_contains (needed, name))
      return name;
  }
  return NULL;
}

void brres_note_shapes (GPtrArray *notes, const BrresBindings *bindings,
                        const BrresSnapshot *snapshot) {
  const GPtrArray *problems = brres_snapshot_get_problems (snapshot);
  g_autoptr (GHashTable) needed = NULL;
  for (guint i = 0; i < problems->len; i++) {
    const BrresProblem *problem = problems->pdata[i];
    if (!hides_arrays (snapshot, problem))
      continue;
    needed = needed ? needed : find_needed (bindings, snapshot);
    const char *name =
        find_needed_victim (needed, brres_snapshot_locate (snapshot, problem).item, problem);
    if (!name)
      continue;
    g_autofree char *text = brres_name_to_text (name);
    BrresProblem *error = brres_problems_add_copy (notes, problem);
    brres_problem_set_effect (
        error, BRRES_SEVERITY_ERROR,
        _ ("A shape animation will miss an array named “%s”, which the game cannot find"), text);
    error->hides_names = TRUE;
    error->members = brres_problems_new ();
    brres_problems_add_shared (error->members, problem);
  }
}
