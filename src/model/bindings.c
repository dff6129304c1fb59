/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/bindings.h"

#include "model/ownership.h"

BrresNamespace brres_target_get_namespace (BrresTarget target) {
  const BrresItem *part = brres_target_get_part (target);
  if (part && brres_part_is (part->part, BRRES_TEX0))
    return BRRES_NAMES_TEXTURE;
  if (part && brres_part_is (part->part, BRRES_PLT0))
    return BRRES_NAMES_PALETTE;
  switch (target.entry ? target.item->group->kind : BRRES_GROUP_FOLDER) {
  case BRRES_GROUP_BONES:
    return BRRES_NAMES_BONE;
  case BRRES_GROUP_MATERIALS:
    return BRRES_NAMES_MATERIAL;
  case BRRES_GROUP_VERTICES:
  case BRRES_GROUP_NORMALS:
  case BRRES_GROUP_COLORS:
    return BRRES_NAMES_ARRAY;
  case BRRES_GROUP_LIGHTS:
    return BRRES_NAMES_LIGHT;
  case BRRES_GROUP_AMBIENT_LIGHTS:
    return BRRES_NAMES_AMBIENT_LIGHT;
  default:
    return BRRES_N_NAMESPACES;
  }
}

static void define (BrresBindings *bindings, BrresTarget target) {
  BrresNamespace names = brres_target_get_namespace (target);
  const char *name = brres_target_get_name (target);
  if (names == BRRES_N_NAMESPACES || !*name)
    return;
  GArray *bearers = g_hash_table_lookup (bindings->definitions[names], name);
  if (!bearers) {
    bearers = g_array_sized_new (FALSE, FALSE, sizeof (BrresTarget), 1);
    g_hash_table_insert (bindings->definitions[names], (gpointer) name, bearers);
  }
  g_array_append_val (bearers, target);
}

static void define_item (BrresBindings *bindings, const BrresItem *item) {
  if (item->parent && item->parent->part->kind == BRRES_PART_STANDALONE)
    define (bindings, (BrresTarget){ item, 0 });
  const BrresGroup *group = item->group;
  if (!group || group->n_nodes < 2 ||
      (group->kind != BRRES_GROUP_FOLDER &&
       brres_target_get_namespace ((BrresTarget){ item, 1 }) == BRRES_N_NAMESPACES))
    return;
  g_autofree guint16 *holders = brres_group_get_holders (group);
  for (guint entry = 1; entry < group->n_nodes; entry++)
    if (holders[entry] == entry)
      define (bindings, (BrresTarget){ item, entry });
}

const GArray *brres_bindings_get_bearers (const BrresBindings *bindings, BrresNamespace names,
                                          const char *name) {
  return g_hash_table_lookup (bindings->definitions[names], name);
}

/* Higher is nearer: 0 in another file, and from 1 by the depth of the container that they share. */
static guint nearness (const BrresItem *a, const BrresItem *b) {
  if (a->snapshot != b->snapshot)
    return 0;
  a = brres_item_get_archive (a);
  b = brres_item_get_archive (b);
  while (a != b) {
    if (a->depth > b->depth)
      a = a->parent;
    else
      b = b->parent;
  }
  return 1 + a->depth;
}

/* How well `bearer` suits a reference; only the best suited are its targets, and 0 never. */
static guint rank (const BrresBinding *binding, BrresTarget bearer, const GPtrArray *owners) {
  if (binding->names == BRRES_NAMES_TEXTURE || binding->names == BRRES_NAMES_PALETTE)
    return 1 + nearness (binding->user.item, bearer.item);
  if (binding->names == BRRES_NAMES_LIGHT || binding->names == BRRES_NAMES_AMBIENT_LIGHT)
    return bearer.item->part == binding->user.item->part;
  for (guint i = 0; owners && i < owners->len; i++)
    if (((const BrresItem *) owners->pdata[i])->part == bearer.item->part)
      return 1;
  return 0;
}

static void bind (BrresBindings *bindings, BrresBinding binding, const GPtrArray *owners) {
  const GArray *bearers = brres_bindings_get_bearers (bindings, binding.names, binding.name);
  binding.first_target = bindings->targets->len;
  for (guint i = 0, best = 1; bearers && i < bearers->len; i++) {
    BrresTarget bearer = g_array_index (bearers, BrresTarget, i);
    guint suitability = rank (&binding, bearer, owners);
    if (suitability > best)
      g_array_set_size (bindings->targets, binding.first_target);
    best = MAX (best, suitability);
    if (suitability == best)
      g_array_append_val (bindings->targets, bearer);
  }
  binding.n_targets = bindings->targets->len - binding.first_target;
  g_array_append_val (bindings->all, binding);
}

static void bind_entries (BrresBindings *bindings, const BrresItem *item, BrresNamespace names,
                          const GPtrArray *owners) {
  for (guint entry = 1; entry < item->group->n_nodes; entry++)
    bind (bindings,
          (BrresBinding){ { item, entry }, -1, item->group->nodes[entry].name, names, 0, 0 },
          owners);
}

static void bind_fields (BrresBindings *bindings, const BrresItem *item, const GPtrArray *owners) {
  static const BrresNamespace by_role[] = {
    [BRRES_ROLE_TEXTURE] = BRRES_NAMES_TEXTURE,
    [BRRES_ROLE_PALETTE] = BRRES_NAMES_PALETTE,
    [BRRES_ROLE_ARRAY] = BRRES_NAMES_ARRAY,
    [BRRES_ROLE_LIGHT] = BRRES_NAMES_LIGHT,
    [BRRES_ROLE_AMBIENT_LIGHT] = BRRES_NAMES_AMBIENT_LIGHT,
  };
  const BrresPart *part = item->part;
  const BrresGroup *holders = brres_part_find_group (
      part, part->type == BRRES_MDL0 ? BRRES_GROUP_MATERIALS : BRRES_GROUP_LIGHT_SETS);
  guint entry = 0;
  for (guint i = 0; i < part->names->len; i++) {
    const BrresNameField *field = brres_part_name_field (part, i);
    if (field->role == BRRES_ROLE_OWN || field->role == BRRES_ROLE_TEXT || !field->name)
      continue;
    BrresTarget user = { item, 0 };
    if (holders) {
      entry = brres_group_find_uid (holders, field->owner, entry);
      user = (BrresTarget){ brres_snapshot_find (item->snapshot, holders->uid), entry };
    }
    bind (bindings, (BrresBinding){ user, (int) i, field->name, by_role[field->role], 0, 0 },
          owners);
  }
}

static void bind_item (BrresBindings *bindings, BrresOwnership *ownership, const BrresItem *item) {
  BrresGroupKind kind = item->group ? item->group->kind : BRRES_GROUP_FOLDER;
  g_autoptr (GPtrArray) owners = NULL;
  if (kind == BRRES_GROUP_TRACKS) {
    BrresType type = item->part->type;
    BrresNamespace names = type == BRRES_CHR0 || type == BRRES_VIS0 ? BRRES_NAMES_BONE
                           : type == BRRES_SHP0                     ? BRRES_NAMES_ARRAY
                                                                    : BRRES_NAMES_MATERIAL;
    owners = brres_ownership_find_owners (ownership, item, names);
    bind_entries (bindings, item, names, owners);
  } else if (kind == BRRES_GROUP_TEXTURE_LINKS) {
    bind_entries (bindings, item, BRRES_NAMES_TEXTURE, NULL);
  } else if (kind == BRRES_GROUP_PALETTE_LINKS) {
    bind_entries (bindings, item, BRRES_NAMES_PALETTE, NULL);
  }
  if (!item->is_section && item->part->kind == BRRES_PART_SUBFILE)
    bind_fields (bindings, item, owners);
}

BrresBindings *brres_bindings_new (const GPtrArray *snapshots) {
  BrresBindings *bindings = g_new0 (BrresBindings, 1);
  bindings->snapshots = brres_snapshots_copy (snapshots);
  bindings->all = g_array_new (FALSE, FALSE, sizeof (BrresBinding));
  bindings->targets = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  bindings->families = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < BRRES_N_NAMESPACES; i++)
    bindings->definitions[i] =
        g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  for (guint s = 0; s < snapshots->len; s++) {
    const BrresSnapshot *snapshot = snapshots->pdata[s];
    for (guint i = 0; i < snapshot->n_items; i++)
      define_item (bindings, &snapshot->items[i]);
  }
  g_autoptr (BrresOwnership) ownership = brres_ownership_new (bindings, snapshots);
  for (guint s = 0; s < snapshots->len; s++) {
    const BrresSnapshot *snapshot = snapshots->pdata[s];
    for (guint i = 0; i < snapshot->n_items; i++)
      bind_item (bindings, ownership, &snapshot->items[i]);
  }
  return bindings;
}

void brres_bindings_free (BrresBindings *bindings) {
  for (guint i = 0; i < BRRES_N_NAMESPACES; i++)
    g_hash_table_unref (bindings->definitions[i]);
  g_hash_table_unref (bindings->families);
  g_array_unref (bindings->targets);
  g_array_unref (bindings->all);
  g_ptr_array_unref (bindings->snapshots);
  g_free (bindings);
}

gboolean brres_binding_leads_to (const BrresBindings *bindings, const BrresBinding *binding,
                                 BrresTarget target) {
  for (guint i = 0; i < binding->n_targets; i++)
    if (brres_target_equal (brres_binding_get_target (bindings, binding, i), target))
      return TRUE;
  return FALSE;
}

gboolean brres_binding_is_undecided (const BrresBinding *binding) {
  return binding->n_targets > 1 &&
         (binding->names == BRRES_NAMES_TEXTURE || binding->names == BRRES_NAMES_PALETTE);
}

gboolean brres_binding_is_link_list (const BrresBinding *binding) {
  return binding->field < 0 && binding->user.item->is_section;
}

const BrresBinding *brres_bindings_find_own (const BrresBindings *bindings, BrresTarget user) {
  for (guint i = 0; i < bindings->all->len; i++) {
    const BrresBinding *binding = brres_bindings_get (bindings, i);
    if (binding->field < 0 && brres_target_equal (binding->user, user))
      return binding;
  }
  return NULL;
}

GArray *brres_bindings_get_users (const BrresBindings *bindings, BrresTarget target) {
  GArray *users = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  const char *name = brres_target_get_name (target);
  BrresTarget last = { 0 };
  for (guint i = 0; i < bindings->all->len; i++) {
    const BrresBinding *binding = brres_bindings_get (bindings, i);
    if (binding->name == name && !brres_binding_is_link_list (binding) &&
        !brres_target_equal (binding->user, last) &&
        brres_binding_leads_to (bindings, binding, target)) {
      last = binding->user;
      g_array_append_val (users, last);
    }
  }
  return users;
}
