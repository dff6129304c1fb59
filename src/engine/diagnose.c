/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds what is wrong with a stored tree by comparing it with the rebuilt one. Each entry that a
 * look-up misses is put down to a single flaw, so one cause is reported once with its victims. */

#include "brres-engine.h"

#include <stdlib.h>
#include <string.h>

/* A flaw lies in one field of one node. */
typedef enum {
  FIELD_LEFT,
  FIELD_RIGHT,
  FIELD_ID,
  FIELD_NAME,
  N_FIELDS,
} Field;

typedef struct {
  const BrresNode *nodes;
  size_t n_nodes;
  BrresNode *rebuilt;
  BrresStep *steps;
  uint32_t *flaw_at; /* by node and field: 1 + the index of its flaw, or 0 */
  uint32_t *blame;   /* by entry: 1 + the index of the flaw that hides it, or 0 */
  uint16_t *holders;
  uint16_t *first_twin; /* by holder: the earliest entry of its name */
  bool *left_out;
  BrresDiagnosis *result;
} Case;

static bool same_node (const BrresNode *a, const BrresNode *b) {
  return a->id == b->id && a->left == b->left && a->right == b->right;
}

static bool same_tree (const BrresNode *a, const BrresNode *b, size_t n_nodes) {
  for (size_t i = 0; i < n_nodes; i++)
    if (!same_node (&a[i], &b[i]))
      return false;
  return true;
}

static uint32_t record (Case *c, BrresFlawKind kind, unsigned entry, Field field,
                        unsigned expected) {
  uint32_t *slot = &c->flaw_at[N_FIELDS * entry + field];
  if (*slot == 0) {
    c->result->flaws[c->result->n_flaws++] = (BrresFlaw){ .kind = kind,
                                                          .entry = (uint16_t) entry,
                                                          .expected = (uint16_t) expected,
                                                          .side = field == FIELD_RIGHT };
    *slot = c->result->n_flaws;
  }
  return *slot;
}

static uint32_t name_flaw (const Case *c, unsigned entry) {
  return entry < c->n_nodes ? c->flaw_at[N_FIELDS * entry + FIELD_NAME] : 0;
}

/* The flaws that need no look-up to be seen. */
static void record_evident_flaws (Case *c) {
  if (c->nodes[0].id != BRRES_ROOT_ID)
    record (c, BRRES_FLAW_BAD_ROOT, 0, FIELD_ID, BRRES_ROOT_ID);
  for (unsigned i = 0; i < c->n_nodes; i++) {
    for (Field side = FIELD_LEFT; side <= FIELD_RIGHT; side++)
      if (brres_node_link (&c->nodes[i], side) >= c->n_nodes)
        record (c, BRRES_FLAW_BAD_LINK, i, side, brres_node_link (&c->rebuilt[i], side));
    if (i == 0)
      continue;
    uint16_t *first = &c->first_twin[c->holders[i]];
    if (c->holders[i] == 0)
      record (c, BRRES_FLAW_EMPTY_NAME, i, FIELD_NAME, 0);
    else if (*first == 0)
      *first = (uint16_t) i;
    else
      record (c, BRRES_FLAW_DUPLICATE, i, FIELD_NAME, *first);
  }
}

static uint32_t blame_id (Case *c, unsigned node) {
  return record (c, BRRES_FLAW_WRONG_ID, node, FIELD_ID, c->rebuilt[node].id);
}

/* Follows the look-up of `entry` in the rebuilt tree to the first field that is stored otherwise.
 * There is one, since the stored look-up ends elsewhere. */
static uint32_t blame_first_difference (Case *c, unsigned entry) {
  const BrresNode *key = &c->nodes[entry];
  BrresLookup lookup = brres_tree_lookup (c->rebuilt, c->n_nodes, key->name, key->length, c->steps);
  BrresStep step = { .node = 0, .next = c->rebuilt[0].left };
  for (uint32_t i = 0;; step = c->steps[i++]) {
    if (c->nodes[step.node].id != c->rebuilt[step.node].id)
      return blame_id (c, step.node);
    if (brres_node_link (&c->nodes[step.node], step.value) != step.next)
      return record (c, BRRES_FLAW_WRONG_LINK, step.node, step.value, step.next);
    if (i == lookup.n_steps)
      return blame_id (c, entry);
  }
}

/* Returns 1 + the index of the flaw that hides `entry`, or 0 if its look-up finds it. */
static uint32_t find_blame (Case *c, unsigned entry) {
  const BrresNode *key = &c->nodes[entry];
  BrresLookup lookup = brres_tree_lookup (c->nodes, c->n_nodes, key->name, key->length, c->steps);
  if (lookup.reached == entry)
    return 0;
  if (name_flaw (c, entry))
    return name_flaw (c, entry);
  if (c->left_out[entry])
    return name_flaw (c, c->holders[entry]);
  if (lookup.outcome == BRRES_LOOKUP_BAD_LINK) {
    BrresStep last = lookup.n_steps ? c->steps[lookup.n_steps - 1] : (BrresStep){ 0 };
    return c->flaw_at[N_FIELDS * last.node + last.value];
  }
  /* A writer that inserts a name twice makes a node that turns later look-ups aside. */
  if (name_flaw (c, lookup.reached))
    return name_flaw (c, lookup.reached);
  for (uint32_t i = lookup.n_steps; i-- > 0;)
    if (name_flaw (c, c->steps[i].node))
      return name_flaw (c, c->steps[i].node);
  if (key->id != c->rebuilt[entry].id && c->nodes[0].id == BRRES_ROOT_ID)
    return blame_id (c, entry);
  return blame_first_difference (c, entry);
}

static void list_victims (Case *c) {
  BrresDiagnosis *result = c->result;
  for (unsigned i = 1; i < c->n_nodes; i++) {
    c->blame[i] = find_blame (c, i);
    if (c->blame[i])
      result->flaws[c->blame[i] - 1].n_victims++;
  }
  for (uint32_t f = 0; f < result->n_flaws; f++) {
    result->flaws[f].victims = result->lost + result->n_lost;
    result->n_lost += result->flaws[f].n_victims;
    result->flaws[f].n_victims = 0;
  }
  for (unsigned i = 1; i < c->n_nodes; i++) {
    if (c->blame[i]) {
      BrresFlaw *flaw = &result->flaws[c->blame[i] - 1];
      result->lost[flaw->victims - result->lost + flaw->n_victims++] = (uint16_t) i;
    }
  }
}

static bool investigate (Case *c) {
  if (!brres_tree_find_holders (c->nodes, c->n_nodes, c->holders))
    return false;
  for (unsigned i = 1; i < c->n_nodes; i++)
    c->left_out[i] = c->holders[i] != i;
  if (brres_tree_build (c->rebuilt, c->n_nodes, c->left_out).status != BRRES_BUILD_OK)
    return false;
  record_evident_flaws (c);
  list_victims (c);
  if (c->result->n_flaws == 0)
    record (c, BRRES_FLAW_NOT_CANONICAL, 0, FIELD_NAME, 0);
  return true;
}

static bool diagnose_unsound (const BrresNode *nodes, size_t n_nodes, BrresNode *rebuilt,
                              BrresDiagnosis *diagnosis) {
  diagnosis->flaws = calloc (N_FIELDS * n_nodes, sizeof *diagnosis->flaws);
  diagnosis->lost = calloc (n_nodes, sizeof *diagnosis->lost);
  Case c = { .nodes = nodes,
             .n_nodes = n_nodes,
             .rebuilt = rebuilt,
             .steps = calloc (n_nodes, sizeof *c.steps),
             .flaw_at = calloc (N_FIELDS * n_nodes, sizeof *c.flaw_at),
             .blame = calloc (n_nodes, sizeof *c.blame),
             .holders = calloc (n_nodes, sizeof *c.holders),
             .first_twin = calloc (n_nodes, sizeof *c.first_twin),
             .left_out = calloc (n_nodes, sizeof *c.left_out),
             .result = diagnosis };
  bool done = diagnosis->flaws && diagnosis->lost && c.steps && c.flaw_at && c.blame && c.holders &&
              c.first_twin && c.left_out && investigate (&c);
  free (c.steps);
  free (c.flaw_at);
  free (c.blame);
  free (c.holders);
  free (c.first_twin);
  free (c.left_out);
  if (!done)
    brres_diagnosis_clear (diagnosis);
  return done;
}

bool brres_tree_diagnose (const BrresNode *nodes, size_t n_nodes, BrresDiagnosis *diagnosis) {
  *diagnosis = (BrresDiagnosis){ 0 };
  BrresNode *rebuilt = malloc (n_nodes * sizeof *rebuilt);
  if (!rebuilt)
    return false;
  memcpy (rebuilt, nodes, n_nodes * sizeof *rebuilt);
  bool sound = brres_tree_build (rebuilt, n_nodes, NULL).status == BRRES_BUILD_OK &&
               same_tree (nodes, rebuilt, n_nodes);
  bool done = sound || diagnose_unsound (nodes, n_nodes, rebuilt, diagnosis);
  free (rebuilt);
  return done;
}

void brres_diagnosis_clear (BrresDiagnosis *diagnosis) {
  free (diagnosis->flaws);
  free (diagnosis->lost);
  *diagnosis = (BrresDiagnosis){ 0 };
}
