/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Find and replace in names. */

#include "base/name.h"
#include "model/edit/rules.h"

#include <glib/gi18n.h>

typedef struct {
  BrresRef ref;
  const char *old_name;
  char *text;
} Pending;

static void clear_pending (gpointer data) {
  g_free (((Pending *) data)->text);
}

char *brres_edit_substitute (const char *name, const char *find, const char *replacement) {
  g_autofree char *from = brres_name_from_text (find, NULL);
  g_autofree char *to = brres_name_from_text (replacement, NULL);
  g_autoptr (GString) result = g_string_new (name);
  if (from && *from && to)
    g_string_replace (result, from, to, 0);
  return strcmp (result->str, name) != 0 ? brres_name_to_text (result->str) : NULL;
}

/* One name may have to make way for another, so this takes those whose new name is free and that
 * have no name in common. It drops them from the queue, with those that have been renamed along
 * with earlier ones. If none is free, it fails as the first does. */
static gboolean take_free (const BrresPlan *plan, GArray *queue, GArray *taken, GError **error) {
  g_autoptr (GHashTable) involved = g_hash_table_new (NULL, NULL);
  g_autoptr (GError) obstacle = NULL;
  Pending *all = (Pending *) queue->data;
  guint n_left = 0;
  for (guint i = 0; i < queue->len; i++) {
    Pending pending = all[i];
    BrresNewName rename = { brres_snapshots_resolve (plan->after, pending.ref), NULL };
    if (!rename.target.item || brres_target_get_name (rename.target) != pending.old_name)
      continue;
    if (!brres_edit_is_allowed (BRRES_EDIT_RENAME, rename.target, error))
      return FALSE;
    rename.name = brres_edit_check_name (BRRES_EDIT_RENAME, rename.target, pending.text,
                                         obstacle ? NULL : &obstacle);
    if (rename.name && !g_hash_table_contains (involved, rename.name) &&
        g_hash_table_add (involved, (gpointer) pending.old_name)) {
      g_hash_table_add (involved, (gpointer) rename.name);
      g_array_append_val (taken, rename);
    } else {
      all[i] = all[n_left];
      all[n_left++] = pending;
    }
  }
  g_array_set_size (queue, n_left);
  if (n_left == 0 || taken->len > 0)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&obstacle));
  return FALSE;
}

/* The scratch group that all of them are in, or NULL. */
static const BrresItem *find_scratch_group (const BrresPlan *plan, const GArray *queue) {
  const Pending *all = (const Pending *) queue->data;
  for (guint i = 1; i < queue->len; i++)
    if (all[i].ref.item != all[0].ref.item)
      return NULL;
  const BrresItem *item =
      queue->len ? brres_snapshots_resolve (plan->after, all[0].ref).item : NULL;
  return item && item->part->kind == BRRES_PART_LIST ? item : NULL;
}

static gboolean require_distinct (const BrresGroup *group, GError **error) {
  g_autofree guint16 *holders = brres_group_get_holders (group);
  for (guint entry = 1; entry < group->n_nodes; entry++) {
    if (holders[entry] == entry)
      continue;
    if (group->nodes[entry].length == 0)
      return brres_fail (error, BRRES_ERROR_NAME, _ ("A name cannot be empty"));
    g_autofree char *name = brres_group_name_node (group, entry);
    return brres_fail (error, BRRES_ERROR_NAME, _ ("Entries %u and %u would both be named %s"),
                       MIN (entry, holders[entry]), MAX (entry, holders[entry]), name);
  }
  return TRUE;
}

/* Nothing refers to its names and it may have 65,535, so they are not checked one by one. */
static gboolean rename_in_scratch (BrresPlan *plan, const BrresItem *item, const GArray *queue,
                                   GError **error) {
  g_autoptr (BrresGroup) group = brres_group_copy (item->group);
  for (guint i = 0; i < queue->len; i++) {
    const Pending *pending = &g_array_index (queue, Pending, i);
    g_autofree char *bytes = brres_name_from_text (pending->text, error);
    if (!bytes)
      return FALSE;
    BrresTarget target = brres_snapshots_resolve (plan->after, pending->ref);
    const char *name = brres_name_intern (bytes, -1);
    brres_edit_announce_rename (plan, target, name, 0);
    brres_group_set_name (group, target.entry, name);
    plan->result = pending->ref;
  }
  if (!require_distinct (group, error))
    return FALSE;
  brres_group_rebuild (group, item->group);
  brres_part_replace_group (brres_plan_draft (plan, item), g_steal_pointer (&group));
  brres_plan_advance (plan);
  return TRUE;
}

gboolean brres_edit_replace_in_names (BrresPlan *plan, const GArray *refs, const char *find,
                                      const char *replacement, BrresRenameFlags flags,
                                      GError **error) {
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Pending));
  g_array_set_clear_func (queue, clear_pending);
  for (guint i = 0; i < refs->len; i++) {
    BrresTarget target = brres_plan_resolve (plan, g_array_index (refs, BrresRef, i), error);
    if (!target.item)
      return FALSE;
    Pending pending = { brres_target_get_ref (target), brres_target_get_name (target), NULL };
    pending.text = brres_edit_substitute (pending.old_name, find, replacement);
    if (pending.text)
      g_array_append_val (queue, pending);
  }
  const BrresItem *scratch = find_scratch_group (plan, queue);
  if (scratch)
    return rename_in_scratch (plan, scratch, queue, error);
  for (guint total = queue->len; queue->len > 0;) {
    g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (BrresNewName));
    if (!brres_progress_update (plan->progress, total - queue->len, total, error) ||
        !take_free (plan, queue, taken, error) ||
        !brres_edit_rename_together (plan, (BrresNewName *) taken->data, taken->len, flags, error))
      return FALSE;
  }
  return TRUE;
}
