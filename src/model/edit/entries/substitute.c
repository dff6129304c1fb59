/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Find and replace in names. */

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/entries/entries.h"
#include "model/edit/entries/renaming.h"

#include <glib/gi18n.h>

static const BrresParameter find_text = { "find", BRRES_PARAMETER_NAME, "FIND",
                                          .is_operand = TRUE };
static const BrresParameter replacement_text = { "replacement", BRRES_PARAMETER_NAME, "REPLACEMENT",
                                                 .is_operand = TRUE };
static const BrresParameter only = { "only", BRRES_PARAMETER_ENTRY, "NAME",
                                     N_ ("Change only this entry; it can be given many times"),
                                     .repeats = TRUE };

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
    if (!brres_can_rename (rename.target, error))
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

static void enqueue (GArray *queue, const BrresEdit *edit, BrresTarget target) {
  Pending pending = { brres_target_get_ref (target), brres_target_get_name (target), NULL };
  pending.text =
      brres_edit_substitute (pending.old_name, brres_edit_get_text (edit, find_text.name),
                             brres_edit_get_text (edit, replacement_text.name));
  if (pending.text)
    g_array_append_val (queue, pending);
}

static gboolean plan_substitute (BrresPlan *plan, BrresEdit *edit, BrresTarget group,
                                 GError **error) {
  if (!*brres_edit_get_text (edit, find_text.name))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The text to find cannot be empty"));
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Pending));
  g_array_set_clear_func (queue, clear_pending);
  const BrresArgument *chosen = brres_edit_next (edit, only.name, NULL);
  for (guint entry = 1; !chosen && entry < group.item->group->n_nodes; entry++)
    enqueue (queue, edit, (BrresTarget){ group.item, entry });
  for (; chosen; chosen = brres_edit_next (edit, only.name, chosen)) {
    BrresTarget target = brres_snapshots_resolve (plan->after, chosen->entry);
    if (target.item != group.item || !target.entry)
      return brres_fail (error, BRRES_ERROR_REFUSED, _ ("--only takes an entry of the same group"));
    enqueue (queue, edit, target);
  }
  BrresRenameFlags flags = brres_rename_flags_of (edit);
  for (guint total = queue->len; queue->len > 0;) {
    g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (BrresNewName));
    if (!brres_progress_update (plan->progress, total - queue->len, total, error) ||
        !take_free (plan, queue, taken, error) ||
        !brres_rename_together (plan, (BrresNewName *) taken->data, taken->len, flags, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean has_names (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  return target.item->group && target.item->group->n_nodes > 1;
}

const BrresEditType brres_substitute_edit = {
  .verb = "substitute",
  .summary = N_ ("Find and replace in the names of a group"),
  .target = { "GROUP", BRRES_WANT_GROUP, .nouns = N_ ("groups that have entries") },
  .parameters = BRRES_PARAMETERS (&find_text, &replacement_text, &only, BRRES_RENAME_PARAMETERS),
  .takes = has_names,
  .plan = plan_substitute,
};
