/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/diff/match.h"

typedef enum {
  BY_NAME,
  BY_CONTENT,
  BY_NOTHING,
} Criterion;

typedef struct {
  guint64 key;
  guint position;
} Candidate;

static void add_members (GArray *rows, const BrresItem *holder) {
  for (guint i = 0; i < holder->part->children->len; i++) {
    const BrresItem *member =
        brres_snapshot_find (holder->snapshot, brres_part_child (holder->part, i)->uid);
    BrresRow row = { .target = { member, 0 } };
    if (holder->part->kind != BRRES_PART_ARC)
      row.name = brres_target_get_name (row.target);
    if (member->part->kind == BRRES_PART_DIRECTORY && !*member->name)
      add_members (rows, member); /* the folder "." is no part of any path */
    else
      g_array_append_val (rows, row);
  }
}

GArray *brres_rows_new (const BrresItem *item) {
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (BrresRow));
  for (guint entry = 1; item->group && entry < item->group->n_nodes; entry++)
    g_array_append_vals (rows, &(BrresRow){ { item, entry }, item->group->nodes[entry].name, 0 },
                         1);
  if (!item->group && !item->is_section)
    add_members (rows, item);
  return rows;
}

/* FALSE for a row that is paired already, or that the criterion does not apply to. */
static gboolean get_key (const BrresRow *row, Criterion criterion, BrresDigests *digests,
                         guint64 *key) {
  const BrresItem *item = row->target.item;
  if (row->match || (criterion == BY_NAME && !row->name))
    return FALSE;
  *key = criterion == BY_NAME ? GPOINTER_TO_SIZE (row->name) : 0;
  if (criterion == BY_CONTENT) {
    const BrresItem *part = brres_target_get_part (row->target);
    *key = part ? brres_digest_whole (digests, part->part)
                : brres_digest_entry (digests, item->part, item->group, row->target.entry);
  }
  return TRUE;
}

static void pair (GArray *before, guint i, GArray *after, guint k) {
  brres_rows_get (before, i)->match = k + 1;
  brres_rows_get (after, k)->match = i + 1;
}

static void pair_in_place (GArray *before, GArray *after, Criterion criterion,
                           BrresDigests *digests) {
  for (guint i = 0; i < MIN (before->len, after->len); i++) {
    guint64 old_key;
    guint64 new_key;
    if (get_key (brres_rows_get (before, i), criterion, digests, &old_key) &&
        get_key (brres_rows_get (after, i), criterion, digests, &new_key) && old_key == new_key)
      pair (before, i, after, i);
  }
}

static int compare_candidates (gconstpointer a, gconstpointer b) {
  const Candidate *first = a;
  const Candidate *second = b;
  return (first->key > second->key) - (first->key < second->key);
}

static GArray *list_candidates (const GArray *rows, Criterion criterion, BrresDigests *digests) {
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  for (Candidate candidate = { 0 }; candidate.position < rows->len; candidate.position++)
    if (get_key (brres_rows_get (rows, candidate.position), criterion, digests, &candidate.key))
      g_array_append_val (candidates, candidate);
  g_array_sort (candidates, compare_candidates); /* stable, so equals are paired in order */
  return candidates;
}

static void pair_anywhere (GArray *before, GArray *after, Criterion criterion,
                           BrresDigests *digests) {
  g_autoptr (GArray) old = list_candidates (before, criterion, digests);
  g_autoptr (GArray) now = list_candidates (after, criterion, digests);
  for (guint i = 0, k = 0; i < old->len && k < now->len;) {
    const Candidate *a = &g_array_index (old, Candidate, i);
    const Candidate *b = &g_array_index (now, Candidate, k);
    if (a->key == b->key)
      pair (before, a->position, after, b->position);
    if (a->key <= b->key)
      i++;
    if (a->key >= b->key)
      k++;
  }
}

void brres_rows_match (GArray *before, GArray *after, BrresDigests *digests, gboolean by_position) {
  for (Criterion criterion = BY_NAME; criterion <= BY_CONTENT; criterion++) {
    pair_in_place (before, after, criterion, digests);
    pair_anywhere (before, after, criterion, digests);
  }
  if (by_position)
    pair_in_place (before, after, BY_NOTHING, digests);
}
