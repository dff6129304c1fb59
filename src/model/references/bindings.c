/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/references/bindings.h"

#include "model/references/costumes.h"
#include "model/references/ownership.h"
#include "model/references/references.h"

#include <glib/gi18n.h>

enum {
  MAX_MATCHES = 1 << 22,
};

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

static guint position_of (const BrresBindings *bindings, const BrresSnapshot *file) {
  return GPOINTER_TO_UINT (g_hash_table_lookup (bindings->positions, file));
}

BrresBindingRange brres_bindings_get_range (const BrresBindings *bindings,
                                            const BrresSnapshot *file) {
  return g_hash_table_contains (bindings->positions, file)
             ? bindings->ranges[position_of (bindings, file)]
             : (BrresBindingRange){ 0 };
}

/* Bearers are in the order of their files and items, so those within one item are neighbours. */
static guint count_preceding (const BrresBindings *bindings, const GArray *bearers,
                              const BrresItem *scope) {
  guint low = 0;
  for (guint high = bearers->len; low < high;) {
    guint middle = low + (high - low) / 2;
    const BrresItem *item = g_array_index (bearers, BrresTarget, middle).item;
    if (item->snapshot == scope->snapshot
            ? item < scope
            : position_of (bindings, item->snapshot) < position_of (bindings, scope->snapshot))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

BrresBearers brres_bindings_get_bearers_within (const BrresBindings *bindings, BrresNamespace names,
                                                const char *name, const BrresItem *scope) {
  const GArray *all = brres_bindings_get_bearers (bindings, names, name);
  if (!all || !scope)
    return all ? (BrresBearers){ (const BrresTarget *) all->data, all->len } : (BrresBearers){ 0 };
  guint start = count_preceding (bindings, all, scope), end = start;
  while (end < all->len && brres_item_is_within (g_array_index (all, BrresTarget, end).item, scope))
    end++;
  return (BrresBearers){ (const BrresTarget *) all->data + start, end - start };
}

static guint add_targets (BrresBindings *bindings, const BrresBinding *binding,
                          const BrresItem *scope) {
  BrresBearers bearers =
      brres_bindings_get_bearers_within (bindings, binding->names, binding->name, scope);
  guint n_before = bindings->targets->len;
  for (guint i = 0; i < bearers.count; i++)
    if (brres_scope_sees (binding->user.item->snapshot, bearers.targets[i].item->snapshot))
      g_array_append_val (bindings->targets, bearers.targets[i]);
  bindings->matches_left -= MAX (bearers.count, 1);
  return bindings->targets->len - n_before;
}

/* Its own BRRES comes before any that is nested in it, then each container from the inside out,
 * and last the other files of the scope. */
static void add_nearest_targets (BrresBindings *bindings, const BrresBinding *binding) {
  const BrresItem *scope = brres_item_get_archive (binding->user.item);
  BrresBearers inside =
      brres_bindings_get_bearers_within (bindings, binding->names, binding->name, scope);
  bindings->matches_left -= inside.count;
  for (guint i = 0; i < inside.count; i++)
    if (brres_item_get_archive (inside.targets[i].item) == scope)
      g_array_append_val (bindings->targets, inside.targets[i]);
  if (bindings->targets->len > binding->first_target)
    return;
  while (add_targets (bindings, binding, scope) == 0 && scope)
    scope = scope->parent;
}

/* One texture in each of several costumes is not a choice: the name means whichever is loaded. */
static gboolean has_rival_targets (const BrresBindings *bindings, const BrresBinding *binding) {
  for (guint i = 1; i < binding->n_targets; i++) {
    const BrresSnapshot *previous =
        brres_binding_get_target (bindings, binding, i - 1).item->snapshot;
    const BrresSnapshot *file = brres_binding_get_target (bindings, binding, i).item->snapshot;
    if (!brres_scope_is_alternative (&previous->scope, &file->scope))
      return TRUE;
  }
  return FALSE;
}

typedef struct {
  BrresBindings *bindings;
  const GPtrArray *owners; /* of the animation whose references are being bound; or NULL */
} Binder;

static void bind (const BrresBinding *reference, gpointer data) {
  BrresBindings *bindings = ((const Binder *) data)->bindings;
  const GPtrArray *owners = ((const Binder *) data)->owners;
  BrresBinding binding = *reference;
  if (bindings->matches_left < 0)
    return;
  binding.first_target = bindings->targets->len;
  gboolean is_image = binding.names == BRRES_NAMES_TEXTURE || binding.names == BRRES_NAMES_PALETTE;
  if (is_image)
    add_nearest_targets (bindings, &binding);
  else if (binding.names == BRRES_NAMES_LIGHT || binding.names == BRRES_NAMES_AMBIENT_LIGHT)
    add_targets (bindings, &binding, brres_item_get_part (binding.user.item));
  else
    for (guint i = 0; owners && i < owners->len; i++)
      add_targets (bindings, &binding, brres_item_get_part (owners->pdata[i]));
  binding.n_targets = bindings->targets->len - binding.first_target;
  binding.is_undecided = is_image && has_rival_targets (bindings, &binding);
  g_array_append_val (bindings->all, binding);
}

static void bind_item (BrresBindings *bindings, BrresOwnership *ownership, const BrresItem *item) {
  gboolean is_animation = item->group && item->group->kind == BRRES_GROUP_TRACKS;
  g_autoptr (GPtrArray) owners =
      is_animation ? brres_ownership_find_owners (ownership, item, brres_item_get_referred (item))
                   : NULL;
  brres_item_foreach_reference (item, bind, &(Binder){ bindings, owners });
}

static BrresBindings *bind_all (const GPtrArray *snapshots, gint64 max_matches) {
  BrresBindings *bindings = g_atomic_rc_box_new0 (BrresBindings);
  bindings->matches_left = max_matches;
  bindings->snapshots = brres_snapshots_copy (snapshots);
  bindings->positions = g_hash_table_new (NULL, NULL);
  bindings->ranges = g_new (BrresBindingRange, snapshots->len);
  bindings->all = g_array_new (FALSE, FALSE, sizeof (BrresBinding));
  bindings->targets = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  bindings->families = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < BRRES_N_NAMESPACES; i++)
    bindings->definitions[i] =
        g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  for (guint s = 0; s < snapshots->len; s++) {
    const BrresSnapshot *snapshot = snapshots->pdata[s];
    g_hash_table_insert (bindings->positions, snapshots->pdata[s], GUINT_TO_POINTER (s));
    for (guint i = 0; i < snapshot->n_items; i++)
      define_item (bindings, &snapshot->items[i]);
  }
  g_autoptr (BrresOwnership) ownership = brres_ownership_new (bindings, snapshots);
  for (guint s = 0; s < snapshots->len; s++) {
    const BrresSnapshot *snapshot = snapshots->pdata[s];
    bindings->ranges[s].start = bindings->all->len;
    for (guint i = 0; i < snapshot->n_items; i++)
      bind_item (bindings, ownership, &snapshot->items[i]);
    bindings->ranges[s].end = bindings->all->len;
  }
  return bindings;
}

BrresBindings *brres_bindings_new (const GPtrArray *snapshots) {
  return bind_all (snapshots, G_MAXINT64);
}

/* As if every name were in every model and every folder of textures. */
static double overestimate_matches (const BrresSnapshot *snapshot) {
  guint64 n_names = 0;
  guint64 n_holders = 0;
  guint64 n_shadows = 0;
  for (const BrresItem *item = snapshot->items; item < snapshot->items + snapshot->n_items;
       item++) {
    const BrresPart *part = item->part;
    if (item->is_section || part->kind != BRRES_PART_SUBFILE)
      continue;
    gboolean is_image = part->type == BRRES_TEX0 || part->type == BRRES_PLT0;
    gboolean follows_its_like =
        item[-1].parent == item->parent && item[-1].part->type == part->type;
    n_names += part->names->len;
    for (guint i = 0; i < part->groups->len; i++)
      n_names += brres_part_group (part, i)->n_nodes;
    n_holders += part->type == BRRES_MDL0 || (is_image && !follows_its_like);
    n_shadows += part->type == BRRES_MDL0 && brres_model_is_shadow (item);
  }
  return (double) (n_names * n_holders) * (double) ((1 + n_shadows) * (1 + n_shadows));
}

gboolean brres_bindings_require_feasible (const BrresSnapshot *snapshot, GError **error) {
  if (overestimate_matches (snapshot) <= MAX_MATCHES)
    return TRUE;
  g_autoptr (GPtrArray) snapshots = brres_snapshots_of (snapshot);
  g_autoptr (BrresBindings) bindings = bind_all (snapshots, MAX_MATCHES);
  return bindings->matches_left >= 0 ||
         brres_fail (error, BRRES_ERROR_LIMIT,
                     _ ("Its references match too many things, past the limit of %d matches"),
                     MAX_MATCHES);
}

static void clear_bindings (gpointer data) {
  BrresBindings *bindings = data;
  for (guint i = 0; i < BRRES_N_NAMESPACES; i++)
    g_hash_table_unref (bindings->definitions[i]);
  g_hash_table_unref (bindings->families);
  g_array_unref (bindings->targets);
  g_array_unref (bindings->all);
  g_free (bindings->ranges);
  g_hash_table_unref (bindings->positions);
  g_ptr_array_unref (bindings->snapshots);
}

BrresBindings *brres_bindings_ref (const BrresBindings *bindings) {
  return g_atomic_rc_box_acquire ((gpointer) bindings);
}

void brres_bindings_unref (BrresBindings *bindings) {
  g_atomic_rc_box_release_full (bindings, clear_bindings);
}

gboolean brres_binding_leads_to (const BrresBindings *bindings, const BrresBinding *binding,
                                 BrresTarget target) {
  for (guint i = 0; i < binding->n_targets; i++)
    if (brres_target_equal (brres_binding_get_target (bindings, binding, i), target))
      return TRUE;
  return FALSE;
}

gboolean brres_binding_is_link_list (const BrresBinding *binding) {
  return binding->field < 0 && binding->user.item->is_section;
}

const BrresBinding *brres_bindings_find_own (const BrresBindings *bindings, BrresTarget user) {
  for (guint i = 0; i < bindings->all->len; i++) {
    const BrresBinding *binding = brres_bindings_get (bindings, i);
    if (brres_binding_is_name_of (binding, user))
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
