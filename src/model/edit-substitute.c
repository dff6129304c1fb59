/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Find and replace in names. */

#include "format/name.h"
#include "model/edit.h"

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

/* Whether an earlier rename has taken it along already. */
static gboolean is_done (const BrresPlan *plan, const Pending *pending) {
  BrresTarget target = brres_snapshots_resolve (plan->after, pending->ref);
  return !target.item || brres_target_get_name (target) != pending->old_name;
}

/* One name may have to make way for another, so take first those whose new name is free. */
static guint choose_next (const BrresPlan *plan, const GArray *queue) {
  for (guint i = 0; i < queue->len; i++) {
    const Pending *pending = &g_array_index (queue, Pending, i);
    if (is_done (plan, pending) ||
        brres_edit_check_name (BRRES_EDIT_RENAME,
                               brres_snapshots_resolve (plan->after, pending->ref), pending->text,
                               NULL))
      return i;
  }
  return 0;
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
  for (guint total = queue->len; queue->len > 0;) {
    guint next = choose_next (plan, queue);
    const Pending *pending = &g_array_index (queue, Pending, next);
    if (!brres_progress_update (plan->progress, total - queue->len, total, error) ||
        (!is_done (plan, pending) &&
         !brres_edit_rename (plan, pending->ref, pending->text, flags, error)))
      return FALSE;
    g_array_remove_index (queue, next);
  }
  return TRUE;
}
