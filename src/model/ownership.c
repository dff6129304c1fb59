/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ownership.h"

#define SHADOW_SUFFIX "Shd"

typedef enum {
  IN_ITS_ARCHIVE,
  IN_ITS_FILE,
  IN_OTHER_FILES,
  N_TIERS,
} Tier;

/* A model's group, and how many of some names it holds. */
typedef struct {
  const BrresItem *item;
  guint score;
} Candidate;

typedef struct {
  const BrresItem *fighter, *shadow;
} ShadowPair;

struct BrresOwnership {
  BrresBindings *bindings;
  GArray *shadows;
};

/* Families are a union-find forest: an item maps to another of its family, or to nothing. */
static const BrresItem *find_head (GHashTable *families, const BrresItem *item) {
  for (const BrresItem *next; (next = g_hash_table_lookup (families, item));)
    item = next;
  return item;
}

static void relate (GHashTable *families, const BrresItem *a, const BrresItem *b) {
  a = find_head (families, a);
  b = find_head (families, b);
  if (a != b)
    g_hash_table_insert (families, (gpointer) b, (gpointer) a);
}

gboolean brres_bindings_are_related (const BrresBindings *bindings, const BrresItem *a,
                                     const BrresItem *b) {
  return find_head (bindings->families, a) == find_head (bindings->families, b);
}

static const char *name_of_subfile (const BrresItem *item) {
  return brres_target_get_name (brres_item_as_target (brres_item_get_part (item)));
}

/* The groups that hold any of the names of `group`, in the order in which they turn up. */
static GArray *find_candidates (const BrresBindings *bindings, const BrresGroup *group,
                                BrresNamespace names) {
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GHashTable) positions = g_hash_table_new (NULL, NULL);
  for (guint entry = 1; entry < group->n_nodes; entry++) {
    const GArray *bearers = brres_bindings_get_bearers (bindings, names, group->nodes[entry].name);
    for (guint i = 0; bearers && i < bearers->len; i++) {
      Candidate candidate = { g_array_index (bearers, BrresTarget, i).item, 0 };
      if (names == BRRES_NAMES_ARRAY && candidate.item->group->kind != BRRES_GROUP_VERTICES)
        continue;
      guint number = GPOINTER_TO_UINT (g_hash_table_lookup (positions, candidate.item));
      if (number == 0) {
        g_array_append_val (candidates, candidate);
        number = candidates->len;
        g_hash_table_insert (positions, (gpointer) candidate.item, GUINT_TO_POINTER (number));
      }
      g_array_index (candidates, Candidate, number - 1).score++;
    }
  }
  return candidates;
}

static gboolean is_majority (guint score, const BrresGroup *group) {
  return 2 * score > group->n_nodes - 1;
}

static void find_fighters (BrresOwnership *ownership, const BrresItem *shadow) {
  g_autoptr (GArray) candidates =
      find_candidates (ownership->bindings, shadow->group, BRRES_NAMES_BONE);
  for (guint i = 0; i < candidates->len; i++) {
    const Candidate *candidate = &g_array_index (candidates, Candidate, i);
    if (candidate->item == shadow || candidate->item->snapshot != shadow->snapshot ||
        !is_majority (candidate->score, shadow->group))
      continue;
    ShadowPair pair = { candidate->item, shadow };
    g_array_append_val (ownership->shadows, pair);
    relate (ownership->bindings->families, pair.fighter, pair.shadow);
  }
}

BrresOwnership *brres_ownership_new (BrresBindings *bindings, const GPtrArray *snapshots) {
  BrresOwnership *ownership = g_new (BrresOwnership, 1);
  *ownership = (BrresOwnership){ bindings, g_array_new (FALSE, FALSE, sizeof (ShadowPair)) };
  for (guint s = 0; s < snapshots->len; s++) {
    const BrresSnapshot *snapshot = snapshots->pdata[s];
    for (const BrresItem *item = snapshot->items; item < snapshot->items + snapshot->n_items;
         item++)
      if (item->group && item->group->kind == BRRES_GROUP_BONES &&
          g_str_has_suffix (name_of_subfile (item), SHADOW_SUFFIX))
        find_fighters (ownership, item);
  }
  return ownership;
}

void brres_ownership_free (BrresOwnership *ownership) {
  g_array_unref (ownership->shadows);
  g_free (ownership);
}

static Tier tier_of (const BrresItem *model, const BrresItem *animation) {
  if (model->snapshot != animation->snapshot)
    return IN_OTHER_FILES;
  return brres_item_get_archive (model) == brres_item_get_archive (animation) ? IN_ITS_ARCHIVE
                                                                              : IN_ITS_FILE;
}

static void choose_owners (GPtrArray *owners, const GArray *candidates, const BrresItem *animation,
                           Tier tier) {
  const char *own_name = name_of_subfile (animation);
  guint best = 0;
  for (guint i = 0; i < candidates->len; i++) {
    Candidate candidate = g_array_index (candidates, Candidate, i);
    if (name_of_subfile (candidate.item) == own_name)
      candidate.score = G_MAXINT;
    if (tier_of (candidate.item, animation) != tier || candidate.score < best ||
        !is_majority (candidate.score, animation->group))
      continue;
    if (candidate.score > best)
      g_ptr_array_set_size (owners, 0);
    best = candidate.score;
    g_ptr_array_add (owners, (gpointer) candidate.item);
  }
}

GPtrArray *brres_ownership_find_owners (BrresOwnership *ownership, const BrresItem *animation,
                                        BrresNamespace names) {
  GPtrArray *owners = g_ptr_array_new ();
  g_autoptr (GArray) candidates = find_candidates (ownership->bindings, animation->group, names);
  for (Tier tier = 0; tier < N_TIERS && owners->len == 0; tier++)
    choose_owners (owners, candidates, animation, tier);
  for (guint i = 1; i < owners->len; i++)
    relate (ownership->bindings->families, owners->pdata[0], owners->pdata[i]);
  for (guint i = 0; i < ownership->shadows->len; i++) {
    ShadowPair pair = g_array_index (ownership->shadows, ShadowPair, i);
    if (g_ptr_array_find (owners, pair.fighter, NULL))
      g_ptr_array_add (owners, (gpointer) pair.shadow);
  }
  return owners;
}
