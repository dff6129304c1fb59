/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/plan.h"

#include "base/name.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>

static void clear_line (gpointer data) {
  g_free (((BrresLine *) data)->text);
}

static void clear_command (gpointer data) {
  g_free (((BrresCommandLine *) data)->text);
}

BrresPlan *brres_plan_new (const GPtrArray *snapshots, BrresProgress *progress) {
  BrresPlan *plan = g_new0 (BrresPlan, 1);
  plan->before = brres_snapshots_copy (snapshots);
  plan->after = brres_snapshots_copy (snapshots);
  plan->lines = g_array_new (FALSE, FALSE, sizeof (BrresLine));
  g_array_set_clear_func (plan->lines, clear_line);
  plan->commands = g_array_new (FALSE, FALSE, sizeof (BrresCommandLine));
  g_array_set_clear_func (plan->commands, clear_command);
  plan->drafts = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) brres_part_unref);
  plan->progress = progress;
  return plan;
}

void brres_plan_free (BrresPlan *plan) {
  g_clear_pointer (&plan->bindings, brres_bindings_unref);
  g_hash_table_unref (plan->drafts);
  g_array_unref (plan->commands);
  g_array_unref (plan->lines);
  g_ptr_array_unref (plan->after);
  g_ptr_array_unref (plan->before);
  g_free (plan->title);
  g_free (plan);
}

gboolean brres_plan_changes_file (const BrresPlan *plan, guint file) {
  return plan->before->pdata[file] != plan->after->pdata[file];
}

gboolean brres_plan_is_empty (const BrresPlan *plan) {
  for (guint i = 0; i < plan->after->len; i++)
    if (brres_plan_changes_file (plan, i))
      return FALSE;
  return TRUE;
}

gboolean brres_plan_is_plain (const BrresPlan *plan) {
  return plan->lines->len <= 1;
}

static void warn_of_new_faults (BrresPlan *plan, const BrresSnapshot *before,
                                const BrresSnapshot *after) {
  guint old_counts[BRRES_N_PROBLEM_CODES];
  guint counts[BRRES_N_PROBLEM_CODES];
  if (brres_snapshot_count_faults (after, counts) == 0)
    return;
  brres_snapshot_count_faults (before, old_counts);
  for (guint code = 0; code < BRRES_N_PROBLEM_CODES; code++)
    if (counts[code] > old_counts[code])
      brres_plan_say (
          plan, BRRES_LINE_WARNING,
          ngettext ("%s gains %u fault of the kind %s", "%s gains %u faults of the kind %s",
                    counts[code] - old_counts[code]),
          after->title, counts[code] - old_counts[code], brres_problem_code_name (code));
}

void brres_plan_finish (BrresPlan *plan) {
  guint n_changes = 0;
  const char *first = "";
  for (guint i = 0; i < plan->lines->len; i++) {
    const BrresLine *line = &g_array_index (plan->lines, BrresLine, i);
    if (line->kind == BRRES_LINE_CHANGE && n_changes++ == 0)
      first = line->text;
  }
  if (!plan->title)
    plan->title =
        n_changes > 1 ? g_strdup_printf (_ ("Make %u changes"), n_changes) : g_strdup (first);
  for (guint i = 0; i < plan->after->len; i++)
    if (brres_plan_changes_file (plan, i))
      warn_of_new_faults (plan, plan->before->pdata[i], plan->after->pdata[i]);
  plan->progress = NULL;
}

gboolean brres_item_require_writable (const BrresItem *item, GError **error) {
  if (item && item->part->opaque) {
    g_autofree char *what =
        brres_target_describe (brres_item_as_target (brres_item_get_part (item)));
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The %s is damaged or of an unknown version, so nothing in it can be "
                          "edited. Replace or remove it as a whole"),
                       what);
  }
  for (; item; item = item->parent) {
    if (item->part->salvaged) {
      g_autofree char *place = brres_target_locate ((BrresTarget){ item, 0 }, FALSE);
      return brres_fail (
          error, BRRES_ERROR_REFUSED,
          _ ("Only part of %s could be read, and saving an edit would lose the rest. "
             "Extract what you need from it instead"),
          place);
    }
  }
  return TRUE;
}

BrresTarget brres_plan_resolve (BrresPlan *plan, BrresRef ref, GError **error) {
  BrresTarget target = brres_snapshots_resolve (plan->after, ref);
  if (!brres_progress_update (plan->progress, 0, 0, error))
    return (BrresTarget){ 0 };
  if (!target.item) {
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("The entry is no longer there"));
    return target;
  }
  return target.entry ? target : brres_item_as_target (target.item);
}

BrresPart *brres_plan_draft (BrresPlan *plan, const BrresItem *item) {
  item = brres_item_get_part (item);
  BrresPart *draft = g_hash_table_lookup (plan->drafts, item);
  if (draft)
    return draft;
  draft = brres_part_copy (item->part);
  g_hash_table_insert (plan->drafts, (gpointer) item, draft);
  if (item->parent) {
    BrresPart *parent = brres_plan_draft (plan, item->parent);
    guint position = item->position;
    if (position >= parent->children->len || brres_part_child (parent, position) != item->part)
      g_ptr_array_find (parent->children, item->part, &position); /* its siblings have changed */
    brres_part_replace_child (parent, position, brres_part_ref (draft));
  }
  return draft;
}

const BrresGroup *brres_plan_edit_group (BrresPlan *plan, const BrresItem *item, BrresChange change,
                                         guint entry, const char *name) {
  BrresPart *draft = brres_plan_draft (plan, item);
  guint i = 0;
  while (brres_part_group (draft, i)->uid != item->group->uid)
    i++;
  BrresGroup *group = brres_group_edit (brres_part_group (draft, i), change, entry, name);
  brres_part_replace_group (draft, group);
  return group;
}

void brres_plan_advance (BrresPlan *plan) {
  if (g_hash_table_size (plan->drafts) == 0)
    return;
  g_clear_pointer (&plan->bindings, brres_bindings_unref);
  for (guint i = 0; i < plan->after->len; i++) {
    BrresSnapshot *snapshot = plan->after->pdata[i];
    const BrresPart *root = g_hash_table_lookup (plan->drafts, snapshot->items);
    if (root) {
      plan->n_advances++;
      plan->after->pdata[i] = brres_snapshot_new_version (snapshot, root);
      brres_snapshot_unref (snapshot);
    }
  }
  g_hash_table_remove_all (plan->drafts);
}

void brres_plan_take_versions (BrresPlan *plan, BrresPlan *trial) {
  g_clear_pointer (&plan->bindings, brres_bindings_unref);
  plan->bindings = g_steal_pointer (&trial->bindings);
  g_ptr_array_unref (plan->after);
  plan->after = brres_snapshots_copy (trial->after);
  plan->n_advances += trial->n_advances;
}

const BrresBindings *brres_plan_get_bindings (BrresPlan *plan) {
  if (!plan->bindings)
    plan->bindings = brres_bindings_new (plan->after);
  return plan->bindings;
}

BrresBindings *brres_plan_take_bindings (BrresPlan *plan) {
  brres_plan_get_bindings (plan);
  return g_steal_pointer (&plan->bindings);
}

void brres_plan_move_line (BrresPlan *plan, guint from, guint to) {
  BrresLine *lines = (BrresLine *) plan->lines->data;
  BrresLine moved = lines[from];
  memmove (lines + to + 1, lines + to, (from - to) * sizeof moved);
  lines[to] = moved;
}

void brres_plan_say (BrresPlan *plan, BrresLineKind kind, const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  BrresLine line = { kind, g_strdup_vprintf (format, arguments) };
  va_end (arguments);
  g_array_append_val (plan->lines, line);
}

gboolean brres_plan_require_consent (BrresPlan *plan, BrresConsent consent, GError **error,
                                     const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *harm = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (!(plan->consents & consent))
    return brres_fail (
        error, consent == BRRES_CONSENT_RENUMBER ? BRRES_ERROR_RENUMBERS : BRRES_ERROR_HARMFUL,
        "%s", harm);
  brres_plan_say (plan, BRRES_LINE_WARNING, "%s", harm);
  return TRUE;
}

char *brres_plan_locate (const BrresPlan *plan, BrresTarget target) {
  return brres_target_locate (target, plan->after->len > 1);
}

void brres_plan_offer (BrresPlan *plan, const char *flag, const char *button) {
  plan->offer.flag = flag;
  plan->offer.button = button;
}

/* A user and a name, as a key. */
static GBytes *key_of (const BrresBinding *binding) {
  const guint64 key[] = { binding->user.item->uid, GPOINTER_TO_SIZE (binding->name),
                          binding->names };
  return g_bytes_new (key, sizeof key);
}

void brres_plan_advance_and_warn (BrresPlan *plan) {
  g_autoptr (BrresBindings) before = brres_plan_take_bindings (plan);
  brres_plan_advance (plan);
  const BrresBindings *after = brres_plan_get_bindings (plan);

  g_autoptr (GHashTable) dangling =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  for (guint i = 0; i < after->all->len; i++)
    if (brres_bindings_get (after, i)->n_targets == 0)
      g_hash_table_add (dangling, key_of (brres_bindings_get (after, i)));
  g_autoptr (GArray) users = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (guint i = 0; g_hash_table_size (dangling) > 0 && i < before->all->len; i++) {
    const BrresBinding *binding = brres_bindings_get (before, i);
    g_autoptr (GBytes) key = binding->n_targets ? key_of (binding) : NULL;
    if (key && !brres_binding_is_link_list (binding) && g_hash_table_contains (dangling, key))
      g_array_append_val (users, binding->user);
  }
  brres_plan_list (plan, BRRES_LINE_WARNING, _ ("The game will no longer find what is named in"),
                   users);
}
