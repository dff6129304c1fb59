/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What each name that the game resolves at run time resolves to.
 *
 * A name is sought in its own BRRES, then in the rest of its file, then in the files of its scope
 * that the game loads along with it. An animation belongs to the model of its own name, or else to
 * those that hold the most of its track names, if that is more than half. A shadow model goes with
 * its fighter.
 *
 * Bindings are immutable once made, and keep their snapshots alive. Every pointer that they hand
 * out lasts as long as they do, unless a function says that the caller owns the result. */

#pragma once

#include "model/snapshot/snapshot.h"

typedef enum {
  BRRES_NAMES_BONE,
  BRRES_NAMES_MATERIAL,
  BRRES_NAMES_ARRAY,
  BRRES_NAMES_TEXTURE,
  BRRES_NAMES_PALETTE,
  BRRES_NAMES_LIGHT,
  BRRES_NAMES_AMBIENT_LIGHT,
  BRRES_N_NAMESPACES,
} BrresNamespace;

typedef struct {
  BrresTarget user; /* the track or link list of that name, or what holds the field */
  int field;        /* among the subfile's names; -1 if the user's own name is the reference */
  const char *name;
  BrresNamespace names;
  guint first_target, n_targets;
  gboolean is_undecided; /* its targets are rivals, of which the game takes one */
} BrresBinding;

/* Positions in `all`, from the first up to but not including the second. */
typedef struct {
  guint start, end;
} BrresBindingRange;

typedef struct {
  GPtrArray *snapshots;
  GHashTable *positions;     /* by snapshot, its place among those */
  BrresBindingRange *ranges; /* by that place */
  GArray *all;               /* BrresBinding, in an order that renames do not change */
  GArray *targets;
  GHashTable *definitions[BRRES_N_NAMESPACES];
  GHashTable *families;
  gint64 matches_left; /* only brres_bindings_require_feasible() lets them run out */
} BrresBindings;

BrresBindings *brres_bindings_new (const GPtrArray *snapshots);
BrresBindings *brres_bindings_ref (const BrresBindings *bindings);
void brres_bindings_unref (BrresBindings *bindings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresBindings, brres_bindings_unref)

/* Refuses a file in which so many things share names that pairing them would take too long. */
gboolean brres_bindings_require_feasible (const BrresSnapshot *snapshot, GError **error);

static inline const BrresBinding *brres_bindings_get (const BrresBindings *bindings, guint i) {
  return &g_array_index (bindings->all, BrresBinding, i);
}

/* Those whose users are in one of the files. */
BrresBindingRange brres_bindings_get_range (const BrresBindings *bindings,
                                            const BrresSnapshot *file);

static inline BrresTarget brres_binding_get_target (const BrresBindings *bindings,
                                                    const BrresBinding *binding, guint i) {
  return g_array_index (bindings->targets, BrresTarget, binding->first_target + i);
}

gboolean brres_binding_leads_to (const BrresBindings *bindings, const BrresBinding *binding,
                                 BrresTarget target);

static inline gboolean brres_binding_is_undecided (const BrresBinding *binding) {
  return binding->is_undecided;
}

/* Whether it is a link list, which only repeats what a model's layers say. */
gboolean brres_binding_is_link_list (const BrresBinding *binding);

static inline gboolean brres_binding_is_name_of (const BrresBinding *binding, BrresTarget user) {
  return binding->field < 0 && brres_target_equal (binding->user, user);
}

/* The binding that is the name of a track or link list itself, or NULL. */
const BrresBinding *brres_bindings_find_own (const BrresBindings *bindings, BrresTarget user);

/* BRRES_N_NAMESPACES if no reference can name it. */
BrresNamespace brres_target_get_namespace (BrresTarget target);

/* Everything that bears a name, as BrresTarget; NULL if nothing does. */
const GArray *brres_bindings_get_bearers (const BrresBindings *bindings, BrresNamespace names,
                                          const char *name);

typedef struct {
  const BrresTarget *targets;
  guint count;
} BrresBearers;

/* Those of them that lie within `scope`, or with NULL all. */
BrresBearers brres_bindings_get_bearers_within (const BrresBindings *bindings, BrresNamespace names,
                                                const char *name, const BrresItem *scope);

/* Whether the entries of two models' groups are renamed together. */
gboolean brres_bindings_are_related (const BrresBindings *bindings, const BrresItem *a,
                                     const BrresItem *b);

/* Who uses `target`, each once, as BrresTarget: tracks, materials, name tables and light sets. */
GArray *brres_bindings_get_users (const BrresBindings *bindings, BrresTarget target);
