/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/references/ownership.h"

#include "model/references/costumes.h"

/* A model's group, and how many of some names it holds. */
typedef struct {
  const BrresItem *item;
  guint score;
} Candidate;

struct BrresOwnership {
  BrresBindings *bindings;
  GHashTable *shadows; /* a fighter's bones -> a GPtrArray of its shadows' */
};

/* Families are a union-find forest: an item maps to another of its family, or to nothing. */
static const BrresItem *find_head (GHashTable *families, const BrresItem *item) {
  for (const BrresItem *next; (next = g_hash_table_lookup (families, item));)
    item = next;
  return item;
}

/* Both are linked straight to the head, which keeps the next search for it short. */
static void relate (GHashTable *families, const BrresItem *a, const BrresItem *b) {
  const BrresItem *head = find_head (families, a);
  const BrresItem *members[] = { find_head (families, b), a, b };
  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    if (members[i] != head)
      g_hash_table_insert (families, (gpointer) members[i], (gpointer) head);
}

gboolean brres_bindings_are_related (const BrresBindings *bindings, const BrresItem *a,
                                     const BrresItem *b) {
  return find_head (bindings->families, a) == find_head (bindings->families, b);
}

static const char *name_of_subfile (const BrresItem *item) {
  return brres_target_get_name (brres_item_as_target (brres_item_get_part (item)));
}

/* The groups that hold any of the names in the group of `user`, as they turn up. They lie within
 * `scope`, or with NULL in any file that the user's sees. */
static GArray *find_candidates (BrresBindings *bindings, const BrresItem *user,
                                BrresNamespace names, const BrresItem *scope) {
  const BrresGroup *group = user->group;
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GHashTable) positions = g_hash_table_new (NULL, NULL);
  for (guint entry = 1; entry < group->n_nodes && bindings->matches_left >= 0; entry++) {
    BrresBearers bearers =
        brres_bindings_get_bearers_within (bindings, names, group->nodes[entry].name, scope);
    bindings->matches_left -= bearers.count;
    for (guint i = 0; i < bearers.count; i++) {
      Candidate candidate = { bearers.targets[i].item, 0 };
      if ((names == BRRES_NAMES_ARRAY && candidate.item->group->kind != BRRES_GROUP_VERTICES) ||
          !brres_scope_sees (user->snapshot, candidate.item->snapshot))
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
      find_candidates (ownership->bindings, shadow, BRRES_NAMES_BONE, shadow->snapshot->items);
  for (guint i = 0; i < candidates->len; i++) {
    const Candidate *candidate = &g_array_index (candidates, Candidate, i);
    if (candidate->item == shadow || !is_majority (candidate->score, shadow->group))
      continue;
    if (!g_hash_table_contains (ownership->shadows, candidate->item))
      g_hash_table_insert (ownership->shadows, (gpointer) candidate->item, g_ptr_array_new ());
    g_ptr_array_add (g_hash_table_lookup (ownership->shadows, candidate->item), (gpointer) shadow);
    relate (ownership->bindings->families, candidate->item, shadow);
  }
}

static gboolean share_most_bones (const BrresBindings *bindings, const BrresItem *a,
                                  const BrresItem *b) {
  guint count = 0;
  for (guint entry = 1; entry < a->group->n_nodes; entry++) {
    const char *name = a->group->nodes[entry].name;
    count += brres_bindings_get_bearers_within (bindings, BRRES_NAMES_BONE, name, b).count > 0;
  }
  return is_majority (count, a->group) || is_majority (count, b->group);
}

/* Costumes are related even where the mod has no animation that shows it. */
static void relate_costumes (BrresBindings *bindings, const GPtrArray *snapshots) {
  g_autoptr (GPtrArray) heads = g_ptr_array_new ();
  for (guint s = 0; snapshots->len > 1 && s < snapshots->len; s++) {
    const BrresItem *bones = brres_costume_find_bones (snapshots->pdata[s]);
    gboolean is_related = FALSE;
    for (guint i = 0; bones && !is_related && i < heads->len; i++) {
      const BrresItem *head = heads->pdata[i];
      is_related = head->snapshot->scope.key == bones->snapshot->scope.key &&
                   share_most_bones (bindings, bones, head);
      if (is_related)
        relate (bindings->families, head, bones);
    }
    if (bones && !is_related)
      g_ptr_array_add (heads, (gpointer) bones);
  }
}

BrresOwnership *brres_ownership_new (BrresBindings *bindings, const GPtrArray *snapshots) {
  BrresOwnership *ownership = g_new (BrresOwnership, 1);
  *ownership =
      (BrresOwnership){ bindings, g_hash_table_new_full (NULL, NULL, NULL,
                                                         (GDestroyNotify) g_ptr_array_unref) };
  for (guint s = 0; s < snapshots->len; s++) {
    const BrresSnapshot *snapshot = snapshots->pdata[s];
    for (const BrresItem *item = snapshot->items; item < snapshot->items + snapshot->n_items;
         item++)
      if (item->group && item->group->kind == BRRES_GROUP_BONES && brres_model_is_shadow (item))
        find_fighters (ownership, item);
  }
  relate_costumes (bindings, snapshots);
  return ownership;
}

void brres_ownership_free (BrresOwnership *ownership) {
  g_hash_table_unref (ownership->shadows);
  g_free (ownership);
}

/* Only one costume is loaded at a time, so a costume's models do not compete with another's. This
 * gives the costume that a candidate is in, or NULL for a file that goes with them all. */
static const BrresSnapshot *get_costume (const Candidate *candidate) {
  const BrresSnapshot *file = candidate->item->snapshot;
  return file->scope.role == BRRES_FILE_COSTUME ? file : NULL;
}

static guint get_best (GHashTable *bests, const BrresSnapshot *costume) {
  return GPOINTER_TO_UINT (g_hash_table_lookup (bests, costume));
}

static void choose_owners (GPtrArray *owners, GArray *candidates, const BrresItem *animation) {
  const char *own_name = name_of_subfile (animation);
  if (candidates->len == 0)
    return;
  g_autoptr (GHashTable) bests = g_hash_table_new (NULL, NULL); /* scores, by costume */
  Candidate *all = (Candidate *) candidates->data;
  guint best = 0;
  for (Candidate *candidate = all; candidate < all + candidates->len; candidate++) {
    if (name_of_subfile (candidate->item) == own_name)
      candidate->score = G_MAXINT;
    if (candidate->score > get_best (bests, get_costume (candidate)))
      g_hash_table_insert (bests, (gpointer) get_costume (candidate),
                           GUINT_TO_POINTER (candidate->score));
    best = MAX (best, candidate->score);
  }
  for (const Candidate *candidate = all; candidate < all + candidates->len; candidate++) {
    const BrresSnapshot *costume = get_costume (candidate);
    guint to_beat = costume ? MAX (get_best (bests, costume), get_best (bests, NULL)) : best;
    if (candidate->score >= to_beat && is_majority (candidate->score, animation->group))
      g_ptr_array_add (owners, (gpointer) candidate->item);
  }
}

static void add_shadows (const BrresOwnership *ownership, GPtrArray *owners) {
  for (guint i = 0; i < owners->len && ownership->bindings->matches_left >= 0; i++) {
    const GPtrArray *shadows = g_hash_table_lookup (ownership->shadows, owners->pdata[i]);
    ownership->bindings->matches_left -= shadows ? (gint64) shadows->len * owners->len : 0;
    for (guint k = 0; shadows && k < shadows->len; k++)
      if (!g_ptr_array_find (owners, shadows->pdata[k], NULL))
        g_ptr_array_add (owners, shadows->pdata[k]);
  }
}

GPtrArray *brres_ownership_find_owners (BrresOwnership *ownership, const BrresItem *animation,
                                        BrresNamespace names) {
  const BrresItem *scopes[] = { brres_item_get_archive (animation), animation->snapshot->items,
                                NULL };
  GPtrArray *owners = g_ptr_array_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (scopes) && owners->len == 0; i++) {
    g_autoptr (GArray) candidates =
        find_candidates (ownership->bindings, animation, names, scopes[i]);
    choose_owners (owners, candidates, animation);
  }
  for (guint i = 1; i < owners->len; i++)
    relate (ownership->bindings->families, owners->pdata[0], owners->pdata[i]);
  add_shadows (ownership, owners);
  return owners;
}
