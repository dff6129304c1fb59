/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Renaming: spread each new name, and then hold the new bindings against the old ones. */

#include "base/name.h"
#include "format/brres/mdl0/links.h"
#include "model/edit/entries/renaming.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>

enum {
  LEAVE,
  FOLLOW,
};

static const BrresChoice decisions[] = {
  [LEAVE] = { "leave", N_ ("_Leave Them") },
  [FOLLOW] = { "follow", N_ ("_Rename Them Too") },
  { 0 },
};

const BrresParameter brres_alone_parameter = {
  "alone", BRRES_PARAMETER_FLAG, .help = N_ ("Leave references and other files as they are")
};

const BrresParameter brres_adopt_parameter = {
  "adopt",
  BRRES_PARAMETER_FLAG,
  .help = N_ ("Connect the references that already ask for the new name"),
  .answer = { BRRES_ERROR_CAPTURE, N_ ("Connect what already asks for that name?"),
              N_ ("_Rename and Connect") },
};

const BrresParameter brres_undecided_parameter = {
  "undecided",
  BRRES_PARAMETER_VALUE,
  .help = N_ ("What references that could mean something else do"),
  .range = BRRES_ONE_OF (decisions),
  .answer = { BRRES_ERROR_UNDECIDED, N_ ("Should references that are unclear follow?"), NULL },
};

BrresRenameFlags brres_rename_flags_of (const BrresEdit *edit) {
  BrresRenameFlags flags = 0;
  if (brres_edit_has (edit, brres_alone_parameter.name))
    flags |= BRRES_RENAME_ALONE;
  if (brres_edit_has (edit, brres_adopt_parameter.name))
    flags |= BRRES_RENAME_ADOPT;
  if (brres_edit_has (edit, brres_undecided_parameter.name))
    flags |= brres_edit_get_value (edit, brres_undecided_parameter.name).integer == FOLLOW
                 ? BRRES_RENAME_FOLLOW_UNDECIDED
                 : BRRES_RENAME_LEAVE_UNDECIDED;
  return flags;
}

/* Whether a subfile could name other things, although not all of its names can be found. */
static gboolean hides_references (const BrresItem *item) {
  const BrresPart *part = item->part;
  return !item->is_section && part->opaque && part->type != BRRES_TEX0 && part->type != BRRES_PLT0;
}

/* A damaged subfile is broken already, but one of an unknown version may work until the rename. */
static gboolean judge_unknown_layouts (const BrresRenamings *all, BrresTarget renamed,
                                       GError **error) {
  if (all->flags & BRRES_RENAME_ALONE || brres_target_get_namespace (renamed) == BRRES_N_NAMESPACES)
    return TRUE;
  g_autoptr (GArray) unknown = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  g_autoptr (GArray) damaged = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  const BrresSnapshot *snapshot = renamed.item->snapshot;
  for (BrresTarget target = { snapshot->items, 0 };
       target.item < snapshot->items + snapshot->n_items; target.item++) {
    const BrresPart *part = target.item->part;
    if (hides_references (target.item))
      g_array_append_val (brres_type_has_version (part->type, part->version) ? damaged : unknown,
                          target);
  }
  brres_plan_list (all->plan, BRRES_LINE_WARNING, _ ("Cannot look for references in"), damaged);
  g_autofree char *subfiles = brres_plan_describe_all (all->plan, unknown);
  return !subfiles ||
         brres_plan_require_consent (
             all->plan, BRRES_CONSENT_FORCE, error,
             _ ("The old name may stay behind, in an unknown version of %s"), subfiles);
}

static guint count_kept_targets (const BrresBindings *before, const BrresBindings *after, guint i) {
  const BrresBinding *old = brres_bindings_get (before, i);
  const BrresBinding *now = brres_bindings_get (after, i);
  guint count = 0;
  /* Targets mostly keep their order, so each search goes on from the last. */
  for (guint k = 0, next = 0; k < old->n_targets; k++) {
    BrresUid was = *brres_target_identity (brres_binding_get_target (before, old, k));
    gboolean found = FALSE;
    for (guint n = 0; n < now->n_targets && !found; n++)
      found = *brres_target_identity (
                  brres_binding_get_target (after, now, next++ % now->n_targets)) == was;
    count += found;
  }
  return count;
}

/* References that resolve otherwise than before. */
typedef struct {
  GArray *users;    /* BrresTarget */
  const char *name; /* the new name that is to blame for the first */
} Rebound;

static gboolean fail_rebinding (const BrresPlan *plan, BrresError code, const Rebound *rebound,
                                GError **error) {
  g_autofree char *user = brres_plan_locate (plan, g_array_index (rebound->users, BrresTarget, 0));
  g_autofree char *name = brres_name_to_text (rebound->name);
  guint n = rebound->users->len;
  if (code == BRRES_ERROR_CAPTURE)
    return brres_fail (
        error, code,
        ngettext ("“%s” is asked for by %s, which would then find this (%u reference)",
                  "“%s” is asked for by %s, which would then find this (%u references)", n),
        name, user, n);
  return brres_fail (
      error, code,
      ngettext ("With the name “%s”, %s would no longer find the same thing (%u reference)",
                "With the name “%s”, %s would no longer find the same thing (%u references)", n),
      name, user, n);
}

/* `by_name` has each rename under its old and its new name. A reference to neither is put down to
 * `first`. `judge` is false where names are meant to resolve otherwise, and the plan only tells of
 * it. */
static gboolean compare_bindings (const BrresRenaming *first, GHashTable *by_name, gboolean judge,
                                  GError **error) {
  const BrresRenamings *all = first->all;
  const BrresBindings *after = brres_plan_get_bindings (all->plan);
  g_autoptr (GArray) losers = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  g_autoptr (GArray) gainers = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  Rebound lost = { losers, NULL }, gained = { gainers, NULL };
  gboolean by_accident = FALSE;
  g_return_val_if_fail (after->all->len == all->bindings->all->len, FALSE);
  for (guint i = 0; i < after->all->len; i++) {
    const BrresBinding *old = brres_bindings_get (all->bindings, i);
    guint kept = count_kept_targets (all->bindings, after, i);
    if (kept == old->n_targets && kept == brres_bindings_get (after, i)->n_targets)
      continue;
    const BrresRenaming *cause = g_hash_table_lookup (by_name, old->name);
    if (brres_binding_is_link_list (old) ||
        (brres_binding_is_undecided (old) && cause && old->name == cause->old_name))
      continue;
    Rebound *rebound = kept < old->n_targets ? &lost : &gained;
    if (rebound->users->len == 0)
      rebound->name = (cause ? cause : first)->new_name;
    g_array_append_val (rebound->users, old->user);
    if (rebound == &gained)
      by_accident |= !all->follows[i] || all->follows[i]->bearers->len > 0;
  }
  if (judge && losers->len > 0)
    return fail_rebinding (all->plan, BRRES_ERROR_REFUSED, &lost, error);
  if (judge && by_accident && !(all->flags & BRRES_RENAME_ADOPT))
    return fail_rebinding (all->plan, BRRES_ERROR_CAPTURE, &gained, error);
  brres_plan_list (all->plan, BRRES_LINE_WARNING,
                   _ ("The game will no longer find the same entry for"), losers);
  brres_plan_list (all->plan, BRRES_LINE_FOLLOW, _ ("Connects a name that found nothing in"),
                   gainers);
  return TRUE;
}

/* The data of an entry may repeat its name. */
static void update_stored_names (BrresPart *part, const BrresGroup *before,
                                 const BrresGroup *after) {
  g_autoptr (GHashTable) renamed = g_hash_table_new (g_int64_hash, g_int64_equal);
  for (guint entry = 1; entry < after->n_nodes; entry++)
    if (after->nodes[entry].name != before->nodes[entry].name)
      g_hash_table_insert (renamed, &after->slots[entry].uid, (gpointer) after->nodes[entry].name);
  for (guint i = 0; i < part->names->len; i++) {
    BrresNameField *field = brres_part_name_field (part, i);
    const char *name =
        field->role == BRRES_ROLE_OWN ? g_hash_table_lookup (renamed, &field->owner) : NULL;
    field->name = name ? name : field->name;
  }
}

static void rebuild_trees (const BrresRenamings *all) {
  GHashTableIter iter;
  gpointer key, renamed;
  g_hash_table_iter_init (&iter, all->groups);
  while (g_hash_table_iter_next (&iter, &key, &renamed)) {
    const BrresItem *item = key;
    brres_group_rebuild (renamed, item->group);
    BrresPart *draft = brres_plan_draft (all->plan, item);
    brres_part_replace_group (draft, brres_group_ref (renamed));
    if (draft->kind == BRRES_PART_SUBFILE)
      update_stored_names (draft, item->group, renamed);
  }
}

static void merge_link_lists (const BrresRenamings *all) {
  for (guint i = 0; i < all->merged->len; i++) {
    BrresRef ref = { g_array_index (all->merged, BrresUid, i), 0 };
    const BrresItem *item = brres_snapshots_resolve (all->plan->after, ref).item;
    g_autofree char *path = brres_plan_locate (all->plan, (BrresTarget){ item, 0 });
    brres_plan_say (all->plan, BRRES_LINE_FOLLOW, _ ("Merges the link lists of %s"), path);
    brres_model_relink (brres_plan_draft (all->plan, item), item->group->kind);
  }
  if (all->merged->len > 0)
    brres_plan_advance (all->plan);
}

static void announce (BrresPlan *plan, const BrresRenaming *renaming) {
  g_autofree char *what = brres_target_describe (renaming->target);
  g_autofree char *text = brres_name_to_text (renaming->new_name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Rename %s to “%s”"), what, text);
}

static void find_uses (const BrresBindings *bindings, GHashTable *by_name) {
  for (guint i = 0; i < bindings->all->len; i++) {
    const char *name = brres_bindings_get (bindings, i)->name;
    const BrresRenaming *renaming = g_hash_table_lookup (by_name, name);
    if (renaming && renaming->old_name == name)
      g_array_append_val (renaming->uses, i);
  }
}

/* The names of models and animations decide who owns what. */
static gboolean decides_owners (BrresTarget target) {
  return brres_target_get_part (target) &&
         brres_target_get_namespace (target) == BRRES_N_NAMESPACES;
}

static gboolean carry_out (BrresRenaming *renamings, guint count, GError **error) {
  const BrresRenamings *all = renamings->all;
  g_autoptr (GHashTable) by_name = g_hash_table_new (NULL, NULL);
  for (BrresRenaming *r = renamings; r < renamings + count; r++) {
    g_hash_table_insert (by_name, (gpointer) r->old_name, r);
    g_hash_table_insert (by_name, (gpointer) r->new_name, r);
  }
  find_uses (all->bindings, by_name);
  gboolean judge = !(all->flags & BRRES_RENAME_ALONE);
  for (BrresRenaming *r = renamings; r < renamings + count; r++) {
    announce (all->plan, r);
    all->plan->result = brres_target_get_ref (r->target);
    judge &= !decides_owners (r->target);
    if (!brres_progress_update (all->plan->progress, 0, 0, error) ||
        !brres_renaming_spread (r, error))
      return FALSE;
  }
  if (!judge_unknown_layouts (all, renamings->target, error))
    return FALSE;
  rebuild_trees (all);
  brres_plan_advance (all->plan);
  if (!compare_bindings (renamings, by_name, judge, error))
    return FALSE;
  merge_link_lists (all);
  return TRUE;
}

static void clear_renaming (gpointer data) {
  BrresRenaming *renaming = data;
  g_array_unref (renaming->uses);
  g_array_unref (renaming->bearers);
}

gboolean brres_rename_together (BrresPlan *plan, const BrresNewName *renames, guint count,
                                BrresRenameFlags flags, GError **error) {
  if (count == 0)
    return TRUE;
  g_autoptr (BrresBindings) bindings = brres_plan_take_bindings (plan);
  g_autofree const BrresRenaming **follows = g_new0 (const BrresRenaming *, bindings->all->len + 1);
  g_autoptr (GHashTable) gathered = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GHashTable) groups =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) brres_group_unref);
  g_autoptr (GArray) merged = g_array_new (FALSE, FALSE, sizeof (BrresUid));
  BrresRenamings all = { plan, bindings, flags, follows, gathered, groups, merged };
  g_autoptr (GArray) renamings = g_array_sized_new (FALSE, FALSE, sizeof (BrresRenaming), count);
  g_array_set_clear_func (renamings, clear_renaming);
  for (const BrresNewName *rename = renames; rename < renames + count; rename++) {
    BrresRenaming renaming = { &all,
                               rename->target,
                               brres_target_get_name (rename->target),
                               rename->name,
                               g_array_new (FALSE, FALSE, sizeof (guint)),
                               g_array_new (FALSE, FALSE, sizeof (BrresTarget)) };
    g_array_append_val (renamings, renaming);
  }
  return carry_out ((BrresRenaming *) renamings->data, count, error);
}
