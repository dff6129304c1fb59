/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Renaming: gather everything that has to bear the new name, rename it, and then hold the new
 * bindings against the old ones. */

#include "format/name.h"
#include "format/subfile/links.h"
#include "model/edit-rules.h"
#include "model/path.h"
#include "model/words.h"

#include <glib/gi18n.h>

typedef struct {
  BrresPlan *plan;
  const BrresBindings *bindings;
  BrresTarget target;
  const char *old_name, *new_name;
  BrresRenameFlags flags;
  GArray *bearers;      /* BrresTarget: the bones, textures and so on to rename */
  gboolean *follows;    /* by binding */
  GArray *merged;       /* BrresUid: link groups that have the new name already */
  GHashTable *gathered; /* the bearers, by identity */
} Renaming;

static const BrresUid *identity_of (BrresTarget target) {
  return target.entry ? &target.item->group->slots[target.entry].uid : &target.item->uid;
}

static gboolean is_gathered (const Renaming *r, BrresTarget target) {
  return g_hash_table_contains (r->gathered, identity_of (target));
}

static void gather (Renaming *r, BrresTarget target) {
  if (target.item && g_hash_table_add (r->gathered, (gpointer) identity_of (target)))
    g_array_append_val (r->bearers, target);
}

static gboolean fail_undecided (const Renaming *r, const BrresBinding *binding, GError **error) {
  g_autoptr (GString) list = g_string_new (NULL);
  for (guint i = 0; i < binding->n_targets; i++) {
    g_autofree char *path =
        brres_plan_locate (r->plan, brres_binding_get_target (r->bindings, binding, i));
    g_string_append_printf (list, "\n  %s", path);
  }
  g_autofree char *user = brres_plan_locate (r->plan, binding->user);
  return brres_fail (error, BRRES_ERROR_UNDECIDED, _ ("%s could mean any of these:%s"), user,
                     list->str);
}

/* The entry of the other group, if the target is a material or its Shaders entry. */
static BrresTarget find_shader_pair (BrresTarget target) {
  BrresGroupKind kind = target.entry ? target.item->group->kind : BRRES_GROUP_FOLDER;
  if (kind != BRRES_GROUP_MATERIALS && kind != BRRES_GROUP_SHADERS)
    return (BrresTarget){ 0 };
  const BrresGroup *other = brres_part_find_group (
      target.item->part, kind == BRRES_GROUP_SHADERS ? BRRES_GROUP_MATERIALS : BRRES_GROUP_SHADERS);
  guint entry = other ? brres_find_shader_entry (other, target.item->group, target.entry) : 0;
  if (!entry || brres_find_shader_entry (target.item->group, other, entry) != target.entry)
    return (BrresTarget){ 0 };
  return (BrresTarget){ brres_snapshot_find (target.item->snapshot, other->uid), entry };
}

static void gather_relatives (Renaming *r, BrresTarget bearer) {
  BrresNamespace names = brres_target_get_namespace (bearer);
  const GArray *others = names < BRRES_N_NAMESPACES
                             ? brres_bindings_get_bearers (r->bindings, names, r->old_name)
                             : NULL;
  if (!others ||
      (bearer.entry && brres_group_find_name (bearer.item->group, r->old_name) != bearer.entry))
    return; /* a twin that the game never reaches has no relatives */
  for (guint i = 0; i < others->len; i++) {
    BrresTarget other = g_array_index (others, BrresTarget, i);
    if (brres_bindings_are_related (r->bindings, bearer.item, other.item))
      gather (r, other);
  }
  gather (r, brres_texture_find_palette (bearer));
}

static gboolean gather_users (Renaming *r, BrresTarget bearer, GError **error) {
  for (guint i = 0; i < r->bindings->all->len; i++) {
    const BrresBinding *binding = brres_bindings_get (r->bindings, i);
    if (binding->name != r->old_name || r->follows[i] ||
        !brres_binding_leads_to (r->bindings, binding, bearer))
      continue;
    if (!brres_binding_is_undecided (binding)) {
      r->follows[i] = TRUE;
      for (guint k = 0; k < binding->n_targets; k++)
        gather (r, brres_binding_get_target (r->bindings, binding, k));
    } else if (r->flags & BRRES_RENAME_FOLLOW_UNDECIDED) {
      r->follows[i] = TRUE;
    } else if (!(r->flags & BRRES_RENAME_LEAVE_UNDECIDED)) {
      return fail_undecided (r, binding, error);
    }
  }
  return TRUE;
}

/* A link list stands for the layers of its model, and a SHP0 track for its listed name. */
static void gather_reference (Renaming *r, const BrresBinding *own) {
  for (guint i = 0; i < r->bindings->all->len; i++) {
    const BrresBinding *binding = brres_bindings_get (r->bindings, i);
    r->follows[i] = binding == own || (binding->field >= 0 && binding->name == own->name &&
                                       binding->names == own->names &&
                                       binding->user.item->part == own->user.item->part);
  }
}

static gboolean gather_all (Renaming *r, GError **error) {
  const BrresBinding *own = brres_bindings_find_own (r->bindings, r->target);
  gboolean alone = (r->flags & BRRES_RENAME_ALONE) != 0;
  if (own && (alone || !own->n_targets || brres_binding_is_undecided (own))) {
    gather_reference (r, own);
    return alone || own->n_targets == 0 || r->flags & BRRES_RENAME_FOLLOW_UNDECIDED ||
           fail_undecided (r, own, error);
  }
  gather (r, own ? brres_binding_get_target (r->bindings, own, 0) : r->target);
  for (guint i = 0; i < r->bearers->len; i++) {
    BrresTarget bearer = g_array_index (r->bearers, BrresTarget, i);
    gather (r, find_shader_pair (bearer));
    if (alone)
      continue;
    gather_relatives (r, bearer);
    if (!gather_users (r, bearer, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean rename_one (Renaming *r, BrresTarget target, GError **error) {
  if (!brres_edit_is_allowed (BRRES_EDIT_RENAME, target, error) ||
      (target.entry && !brres_edit_require_free (target, r->new_name, error)))
    return FALSE;
  brres_edit_set_name (r->plan, target, r->new_name);
  return TRUE;
}

static gboolean rename_reference (Renaming *r, const BrresBinding *binding, GError **error) {
  const BrresItem *item = binding->user.item;
  if (!brres_item_require_writable (item, error))
    return FALSE;
  if (binding->field >= 0) {
    brres_part_name_field (brres_plan_draft (r->plan, item), binding->field)->name = r->new_name;
  } else if (brres_binding_is_link_list (binding) && !item->part->opaque &&
             brres_group_find_name (item->group, r->new_name)) {
    g_array_append_val (r->merged, item->uid);
    brres_edit_set_name (r->plan, binding->user, r->new_name);
  } else {
    return rename_one (r, binding->user, error);
  }
  return TRUE;
}

static gboolean is_worth_listing (const Renaming *r, BrresTarget target) {
  return !brres_target_equal (target, r->target) &&
         !(target.entry && target.item->group->kind == BRRES_GROUP_SHADERS);
}

static gboolean rename_all (Renaming *r, GError **error) {
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (guint i = 0; i < r->bearers->len; i++) {
    BrresTarget bearer = g_array_index (r->bearers, BrresTarget, i);
    if (!rename_one (r, bearer, error))
      return FALSE;
    if (is_worth_listing (r, bearer))
      g_array_append_val (others, bearer);
  }
  brres_plan_list (r->plan, BRRES_LINE_FOLLOW, _ ("Also renames"), others);
  g_array_set_size (others, 0);
  for (guint i = 0; i < r->bindings->all->len; i++) {
    const BrresBinding *binding = brres_bindings_get (r->bindings, i);
    if (r->follows[i] && !rename_reference (r, binding, error))
      return FALSE;
    if (r->follows[i] && !brres_binding_is_link_list (binding) &&
        is_worth_listing (r, binding->user))
      g_array_append_val (others, binding->user);
  }
  brres_plan_list (r->plan, BRRES_LINE_FOLLOW, _ ("Updates the name in"), others);
  return TRUE;
}

/* Mentions the weaker matches: tracks that are not for this model, and models that are not the
 * renamed tracks'. */
static void note_left_alone (Renaming *r) {
  BrresNamespace names =
      r->bearers->len ? brres_target_get_namespace (g_array_index (r->bearers, BrresTarget, 0))
                      : BRRES_N_NAMESPACES;
  if (names > BRRES_NAMES_ARRAY || r->flags & BRRES_RENAME_ALONE)
    return;
  g_autoptr (GArray) left = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  gboolean any_follows = FALSE;
  for (guint i = 0; i < r->bindings->all->len; i++) {
    const BrresBinding *binding = brres_bindings_get (r->bindings, i);
    any_follows |= r->follows[i];
    if (binding->name == r->old_name && binding->names == names && binding->n_targets == 0)
      g_array_append_val (left, binding->user);
  }
  const GArray *bearers = brres_bindings_get_bearers (r->bindings, names, r->old_name);
  for (guint i = 0; any_follows && bearers && i < bearers->len; i++)
    if (!is_gathered (r, g_array_index (bearers, BrresTarget, i)))
      g_array_append_val (left, g_array_index (bearers, BrresTarget, i));
  brres_plan_list (r->plan, BRRES_LINE_NOTE, _ ("Leaves alone, as a weaker match,"), left);
}

static void note_unknown_layouts (Renaming *r) {
  g_autoptr (GArray) unknown = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  const BrresSnapshot *snapshot = r->target.item->snapshot;
  for (const BrresItem *item = snapshot->items; item < snapshot->items + snapshot->n_items;
       item++) {
    BrresTarget target = { item, 0 };
    if (!item->is_section && item->part->opaque)
      g_array_append_val (unknown, target);
  }
  if (brres_target_get_namespace (r->target) < BRRES_N_NAMESPACES)
    brres_plan_list (r->plan, BRRES_LINE_WARNING, _ ("Cannot look for references in"), unknown);
}

static guint count_kept_targets (const BrresBindings *before, const BrresBindings *after, guint i) {
  const BrresBinding *old = brres_bindings_get (before, i);
  const BrresBinding *now = brres_bindings_get (after, i);
  guint count = 0;
  /* Targets mostly keep their order, so each search goes on from the last. */
  for (guint k = 0, next = 0; k < old->n_targets; k++) {
    BrresUid was = *identity_of (brres_binding_get_target (before, old, k));
    gboolean found = FALSE;
    for (guint n = 0; n < now->n_targets && !found; n++)
      found = *identity_of (brres_binding_get_target (after, now, next++ % now->n_targets)) == was;
    count += found;
  }
  return count;
}

static gboolean fail_rebinding (const Renaming *r, BrresError code, const GArray *users,
                                GError **error) {
  g_autofree char *user = brres_plan_locate (r->plan, g_array_index (users, BrresTarget, 0));
  g_autofree char *name = brres_name_to_text (r->new_name);
  return brres_fail (error, code,
                     code == BRRES_ERROR_CAPTURE
                         ? _ ("With the name “%s”, %s would start to resolve (%u such references)")
                         : _ ("With the name “%s”, %s would no longer resolve to the same thing "
                              "(%u such references)"),
                     name, user, users->len);
}

/* `judge` is false where names are meant to resolve otherwise, and the plan only tells of it. */
static gboolean compare_bindings (Renaming *r, const BrresBindings *after, gboolean judge,
                                  GError **error) {
  g_autoptr (GArray) lost = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  g_autoptr (GArray) gained = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  gboolean by_accident = FALSE;
  g_return_val_if_fail (after->all->len == r->bindings->all->len, FALSE);
  for (guint i = 0; i < after->all->len; i++) {
    const BrresBinding *old = brres_bindings_get (r->bindings, i);
    guint kept = count_kept_targets (r->bindings, after, i);
    if (brres_binding_is_link_list (old) ||
        (brres_binding_is_undecided (old) && old->name == r->old_name))
      continue;
    if (kept < old->n_targets) {
      g_array_append_val (lost, old->user);
    } else if (kept < brres_bindings_get (after, i)->n_targets) {
      g_array_append_val (gained, old->user);
      by_accident |= !r->follows[i] || r->bearers->len > 0;
    }
  }
  if (judge && lost->len > 0)
    return fail_rebinding (r, BRRES_ERROR_REFUSED, lost, error);
  if (judge && by_accident && !(r->flags & BRRES_RENAME_ADOPT))
    return fail_rebinding (r, BRRES_ERROR_CAPTURE, gained, error);
  brres_plan_list (r->plan, BRRES_LINE_WARNING, _ ("Names no longer resolve as they did in"), lost);
  brres_plan_list (r->plan, BRRES_LINE_FOLLOW, _ ("Names start to resolve in"), gained);
  return TRUE;
}

static void merge_link_lists (Renaming *r) {
  for (guint i = 0; i < r->merged->len; i++) {
    BrresRef ref = { g_array_index (r->merged, BrresUid, i), 0 };
    const BrresItem *item = brres_snapshots_resolve (r->plan->after, ref).item;
    g_autofree char *path = brres_plan_locate (r->plan, (BrresTarget){ item, 0 });
    brres_plan_say (r->plan, BRRES_LINE_FOLLOW, _ ("Merges the link lists of %s"), path);
    brres_model_relink (brres_plan_draft (r->plan, item), item->group->kind);
  }
  if (r->merged->len > 0)
    brres_plan_advance (r->plan);
}

void brres_edit_announce_rename (BrresPlan *plan, BrresTarget target, const char *name,
                                 BrresRenameFlags flags) {
  static const char *const options[] = { "--alone", "--adopt", "--undecided=follow",
                                         "--undecided=leave" };
  const char *words[G_N_ELEMENTS (options) + 1] = { 0 };
  for (guint bit = 0, count = 0; bit < G_N_ELEMENTS (options); bit++)
    if (flags >> bit & 1)
      words[count++] = options[bit];
  g_autofree char *what = brres_target_describe (target);
  g_autofree char *text = brres_name_to_text (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Rename %s to “%s”"), what, text);
  g_autofree char *word = brres_words_from_name (name);
  brres_plan_record (plan, "rename", target, word, words[0], words[1], words[2], NULL);
}

gboolean brres_edit_rename (BrresPlan *plan, BrresRef ref, const char *text, BrresRenameFlags flags,
                            GError **error) {
  BrresTarget target = brres_plan_resolve (plan, ref, error);
  const char *name = target.item && brres_edit_is_allowed (BRRES_EDIT_RENAME, target, error)
                         ? brres_edit_check_name (BRRES_EDIT_RENAME, target, text, error)
                         : NULL;
  if (!name)
    return FALSE;
  plan->result = brres_target_get_ref (target);
  if (name == brres_target_get_name (target))
    return TRUE;

  g_autoptr (BrresBindings) bindings = brres_plan_take_bindings (plan);
  g_autoptr (GArray) bearers = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  g_autoptr (GArray) merged = g_array_new (FALSE, FALSE, sizeof (BrresUid));
  g_autofree gboolean *follows = g_new0 (gboolean, bindings->all->len + 1);
  g_autoptr (GHashTable) gathered = g_hash_table_new (g_int64_hash, g_int64_equal);
  Renaming r = { plan,    bindings, target,  brres_target_get_name (target), name, flags, bearers,
                 follows, merged,   gathered };
  brres_edit_announce_rename (plan, target, name, flags);
  if (!gather_all (&r, error) || !rename_all (&r, error))
    return FALSE;
  note_left_alone (&r);
  note_unknown_layouts (&r);
  brres_plan_advance (plan);

  /* The names of models and animations decide who owns what. */
  gboolean decides_owners =
      brres_target_get_part (target) && brres_target_get_namespace (target) == BRRES_N_NAMESPACES;
  if (!compare_bindings (&r, brres_plan_get_bindings (plan),
                         !decides_owners && !(flags & BRRES_RENAME_ALONE), error))
    return FALSE;
  merge_link_lists (&r);
  return TRUE;
}
