/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/entries/renaming.h"

#include "format/brres/mdl0/links.h"

#include <glib/gi18n.h>

static gboolean is_gathered (const BrresRenaming *r, BrresTarget target) {
  return g_hash_table_contains (r->all->gathered, brres_target_identity (target));
}

static void gather (BrresRenaming *r, BrresTarget target) {
  if (target.item && g_hash_table_add (r->all->gathered, (gpointer) brres_target_identity (target)))
    g_array_append_val (r->bearers, target);
}

static gboolean fail_undecided (const BrresRenaming *r, const BrresBinding *binding,
                                GError **error) {
  g_autoptr (GString) list = g_string_new (NULL);
  for (guint i = 0; i < binding->n_targets; i++) {
    g_autofree char *path =
        brres_plan_locate (r->all->plan, brres_binding_get_target (r->all->bindings, binding, i));
    g_string_append_printf (list, "\n  %s", path);
  }
  g_autofree char *user = brres_plan_locate (r->all->plan, binding->user);
  return brres_fail (error, BRRES_ERROR_UNDECIDED, _ ("%s could mean any of these:%s"), user,
                     list->str);
}

/* The entry of the other group, if the target is a material or its Shaders entry. */
static BrresTarget find_shader_pair (BrresTarget target) {
  const BrresItem *other = target.entry ? brres_find_shader_sibling (target.item) : NULL;
  guint entry =
      other ? brres_find_shader_entry (other->group, target.item->group, target.entry) : 0;
  if (!entry || brres_find_shader_entry (target.item->group, other->group, entry) != target.entry)
    return (BrresTarget){ 0 };
  return (BrresTarget){ other, entry };
}

static void gather_relatives (BrresRenaming *r, BrresTarget bearer) {
  BrresNamespace names = brres_target_get_namespace (bearer);
  const GArray *others = names < BRRES_N_NAMESPACES
                             ? brres_bindings_get_bearers (r->all->bindings, names, r->old_name)
                             : NULL;
  if (!others ||
      (bearer.entry && brres_group_find_name (bearer.item->group, r->old_name) != bearer.entry))
    return; /* a duplicate that the game never reaches has no relatives */
  for (guint i = 0; i < others->len; i++) {
    BrresTarget other = g_array_index (others, BrresTarget, i);
    if (brres_bindings_are_related (r->all->bindings, bearer.item, other.item))
      gather (r, other);
  }
  gather (r, brres_texture_find_palette (bearer));
}

static gboolean gather_users (BrresRenaming *r, BrresTarget bearer, GError **error) {
  for (guint use = 0; use < r->uses->len; use++) {
    guint i = g_array_index (r->uses, guint, use);
    const BrresBinding *binding = brres_bindings_get (r->all->bindings, i);
    if (r->all->follows[i] || !brres_binding_leads_to (r->all->bindings, binding, bearer))
      continue;
    if (!brres_binding_is_undecided (binding)) {
      r->all->follows[i] = r;
      for (guint k = 0; k < binding->n_targets; k++)
        gather (r, brres_binding_get_target (r->all->bindings, binding, k));
    } else if (r->all->flags & BRRES_RENAME_FOLLOW_UNDECIDED) {
      r->all->follows[i] = r;
    } else if (!(r->all->flags & BRRES_RENAME_LEAVE_UNDECIDED)) {
      return fail_undecided (r, binding, error);
    }
  }
  return TRUE;
}

/* A link list stands for the layers of its model, and a SHP0 track for its listed name. */
static void gather_reference (BrresRenaming *r, const BrresBinding *own) {
  for (guint use = 0; use < r->uses->len; use++) {
    guint i = g_array_index (r->uses, guint, use);
    const BrresBinding *binding = brres_bindings_get (r->all->bindings, i);
    if (binding == own || (binding->field >= 0 && binding->names == own->names &&
                           binding->user.item->part == own->user.item->part))
      r->all->follows[i] = r;
  }
}

static const BrresBinding *find_own_binding (const BrresRenaming *r) {
  for (guint use = 0; use < r->uses->len; use++) {
    const BrresBinding *binding =
        brres_bindings_get (r->all->bindings, g_array_index (r->uses, guint, use));
    if (brres_binding_is_name_of (binding, r->target))
      return binding;
  }
  return NULL;
}

static gboolean gather_all (BrresRenaming *r, GError **error) {
  const BrresBinding *own = find_own_binding (r);
  gboolean alone = (r->all->flags & BRRES_RENAME_ALONE) != 0;
  if (own && (alone || !own->n_targets || brres_binding_is_undecided (own))) {
    gather_reference (r, own);
    return alone || own->n_targets == 0 || r->all->flags & BRRES_RENAME_FOLLOW_UNDECIDED ||
           fail_undecided (r, own, error);
  }
  gather (r, own ? brres_binding_get_target (r->all->bindings, own, 0) : r->target);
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

static void set_name_of_entry (const BrresRenaming *r, BrresTarget target) {
  BrresGroup *group = g_hash_table_lookup (r->all->groups, target.item);
  if (!group) {
    group = brres_group_copy (target.item->group);
    g_hash_table_insert (r->all->groups, (gpointer) target.item, group);
  }
  brres_group_set_name (group, target.entry, r->new_name);
}

/* A subfile repeats its name in its header. */
static void set_name (const BrresRenaming *r, BrresTarget target) {
  BrresPlan *plan = r->all->plan;
  const BrresItem *part = brres_target_get_part (target);
  if (target.entry)
    set_name_of_entry (r, target);
  if (part && part->part->kind == BRRES_PART_SUBFILE) {
    brres_subfile_set_own_name (brres_plan_draft (plan, part), 0, r->new_name);
  } else if (part && !target.entry) {
    BrresPart *member = brres_plan_draft (plan, part);
    member->name = r->new_name;
    member->edited = part->part->edited; /* its own bytes stay */
  }
}

static gboolean rename_one (BrresRenaming *r, BrresTarget target, GError **error) {
  /* The target's own new name has been checked already. */
  gboolean is_checked = brres_target_equal (target, r->target);
  if (!brres_can_rename (target, error) ||
      (target.entry && !is_checked && !brres_edit_require_free (target, r->new_name, error)))
    return FALSE;
  set_name (r, target);
  return TRUE;
}

static gboolean rename_reference (BrresRenaming *r, const BrresBinding *binding, GError **error) {
  const BrresItem *item = binding->user.item;
  if (!brres_item_require_writable (item, error))
    return FALSE;
  if (binding->field >= 0) {
    brres_part_name_field (brres_plan_draft (r->all->plan, item), binding->field)->name =
        r->new_name;
  } else if (brres_binding_is_link_list (binding) && !item->part->opaque &&
             brres_group_find_name (item->group, r->new_name)) {
    g_array_append_val (r->all->merged, item->uid);
    set_name (r, binding->user);
  } else {
    return rename_one (r, binding->user, error);
  }
  return TRUE;
}

static gboolean is_worth_listing (const BrresRenaming *r, BrresTarget target) {
  return !brres_target_equal (target, r->target) &&
         !(target.entry && target.item->group->kind == BRRES_GROUP_SHADERS);
}

static gboolean rename_all (BrresRenaming *r, GError **error) {
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (guint i = 0; i < r->bearers->len; i++) {
    BrresTarget bearer = g_array_index (r->bearers, BrresTarget, i);
    if (!rename_one (r, bearer, error))
      return FALSE;
    if (is_worth_listing (r, bearer))
      g_array_append_val (others, bearer);
  }
  brres_plan_list (r->all->plan, BRRES_LINE_FOLLOW, _ ("Also renames"), others);
  g_array_set_size (others, 0);
  for (guint use = 0; use < r->uses->len; use++) {
    guint i = g_array_index (r->uses, guint, use);
    const BrresBinding *binding = brres_bindings_get (r->all->bindings, i);
    if (r->all->follows[i] && !rename_reference (r, binding, error))
      return FALSE;
    if (r->all->follows[i] && !brres_binding_is_link_list (binding) &&
        is_worth_listing (r, binding->user))
      g_array_append_val (others, binding->user);
  }
  brres_plan_list (r->all->plan, BRRES_LINE_FOLLOW, _ ("Updates the name in"), others);
  return TRUE;
}

/* Mentions the weaker matches: tracks that are not for this model, and models that are not the
 * renamed tracks'. */
static void note_left_alone (BrresRenaming *r) {
  BrresNamespace names =
      r->bearers->len ? brres_target_get_namespace (g_array_index (r->bearers, BrresTarget, 0))
                      : BRRES_N_NAMESPACES;
  if (names > BRRES_NAMES_ARRAY || r->all->flags & BRRES_RENAME_ALONE)
    return;
  g_autoptr (GArray) left = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  gboolean any_follows = FALSE;
  for (guint use = 0; use < r->uses->len; use++) {
    guint i = g_array_index (r->uses, guint, use);
    const BrresBinding *binding = brres_bindings_get (r->all->bindings, i);
    any_follows |= r->all->follows[i] != NULL;
    if (binding->names == names && binding->n_targets == 0)
      g_array_append_val (left, binding->user);
  }
  const GArray *bearers = brres_bindings_get_bearers (r->all->bindings, names, r->old_name);
  for (guint i = 0; any_follows && bearers && i < bearers->len; i++)
    if (!is_gathered (r, g_array_index (bearers, BrresTarget, i)))
      g_array_append_val (left, g_array_index (bearers, BrresTarget, i));
  brres_plan_list (r->all->plan, BRRES_LINE_NOTE,
                   _ ("The name stays, as it seems to be for another model, in"), left);
}

gboolean brres_renaming_spread (BrresRenaming *r, GError **error) {
  if (!gather_all (r, error) || !rename_all (r, error))
    return FALSE;
  note_left_alone (r);
  return TRUE;
}
