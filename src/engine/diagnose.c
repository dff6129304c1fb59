/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds what is wrong with a stored tree by comparing it with the rebuilt one. Each entry that a
 * look-up misses is put down to a single flaw, so one cause is reported once with its victims. */

#include "private.h"

#include <stdlib.h>
#include <string.h>

/* 1 + the index of a flaw, or 0 for none. */
typedef uint32_t FlawNumber;

/* What is known of one node. */
typedef struct {
  FlawNumber field_flaws[BRRES_NODE_NONE];
  FlawNumber name_flaw;   /* duplicates share one */
  FlawNumber cut_off_by;  /* the duplicate that took over the link to it */
  FlawNumber blame;       /* what hides it from its own look-up */
  BrresDeparture suspect; /* for a lost entry that no evident flaw explains */
  uint32_t n_departures;  /* how many such entries have this node as their suspect */
  uint16_t first_of_name; /* for a holder, the first entry with its name */
  bool is_unexplained;
} Notes;

typedef struct {
  const BrresNode *nodes;
  size_t n_nodes;
  BrresNode *rebuilt;
  BrresSpine spine, shared_spine; /* of the stored tree, and as far as the rebuilt one agrees */
  Notes *notes;
  uint16_t *holders;
  BrresBranch *branches;
  uint16_t *stack;
  BrresStep *steps;
  BrresDiagnosis *result;
} Investigation;

/* The first node whose ID or links differ, or `n_nodes`. */
static size_t find_difference (const BrresNode *a, const BrresNode *b, size_t n_nodes) {
  size_t i = 0;
  while (i < n_nodes && a[i].id == b[i].id && a[i].left == b[i].left && a[i].right == b[i].right)
    i++;
  return i;
}

static FlawNumber add_flaw (Investigation *c, BrresFlawKind kind, unsigned entry,
                            unsigned expected) {
  c->result->flaws[c->result->n_flaws++] =
      (BrresFlaw){ .kind = kind, .entry = (uint16_t) entry, .expected = (uint16_t) expected };
  return c->result->n_flaws;
}

static BrresFlaw *get_flaw (const Investigation *c, FlawNumber number) {
  return &c->result->flaws[number - 1];
}

/* The flaw of a field that differs from the rebuilt tree. It is recorded when first asked for. */
static FlawNumber field_flaw (Investigation *c, unsigned node, BrresNodeField field) {
  FlawNumber *number = &c->notes[node].field_flaws[field];
  if (*number)
    return *number;
  if (field == BRRES_NODE_ID) {
    *number =
        add_flaw (c, node ? BRRES_FLAW_WRONG_ID : BRRES_FLAW_BAD_ROOT, node, c->rebuilt[node].id);
  } else {
    bool in_range = brres_node_link (&c->nodes[node], field) < c->n_nodes;
    *number = add_flaw (c, in_range ? BRRES_FLAW_WRONG_LINK : BRRES_FLAW_BAD_LINK, node,
                        brres_node_link (&c->rebuilt[node], field));
    get_flaw (c, *number)->side = field == BRRES_NODE_RIGHT;
  }
  return *number;
}

static void record_name (Investigation *c, unsigned entry) {
  if (c->holders[entry] == 0) {
    c->notes[entry].name_flaw = add_flaw (c, BRRES_FLAW_EMPTY_NAME, entry, 0);
    return;
  }
  uint16_t *first = &c->notes[c->holders[entry]].first_of_name;
  if (*first == 0) {
    *first = (uint16_t) entry;
    return;
  }
  FlawNumber *shared = &c->notes[*first].name_flaw;
  if (*shared == 0) {
    *shared = add_flaw (c, BRRES_FLAW_DUPLICATE, entry, *first);
    get_flaw (c, *shared)->n_twins = 1;
  }
  get_flaw (c, *shared)->n_twins++;
  c->notes[entry].name_flaw = *shared;
}

/* The flaws that need no look-up to be seen. */
static void record_evident_flaws (Investigation *c) {
  if (c->nodes[0].id != BRRES_ROOT_ID)
    field_flaw (c, 0, BRRES_NODE_ID);
  for (unsigned i = 0; i < c->n_nodes; i++) {
    for (BrresNodeField side = BRRES_NODE_LEFT; side <= BRRES_NODE_RIGHT; side++)
      if (brres_node_link (&c->nodes[i], side) >= c->n_nodes)
        field_flaw (c, i, side);
    if (i > 0)
      record_name (c, i);
  }
}

static bool is_tested (const Investigation *c, unsigned node) {
  return node == 0 || c->branches[node].depth > 0;
}

/* A writer that inserts a name twice finds no differing bit, and gives the duplicate an ID too high
 * to be tested. Look-ups then end at the duplicate, and what its links hold is cut off. */
static bool is_dead_end (const Investigation *c, unsigned node) {
  return node < c->n_nodes && !is_tested (c, node) && c->notes[node].name_flaw;
}

/* Blames the duplicate for every entry that its links lead to. */
static void mark_cut_off (Investigation *c, unsigned dead_end) {
  size_t height = 0;
  c->stack[height++] = (uint16_t) dead_end;
  while (height > 0) {
    const BrresNode *node = &c->nodes[c->stack[--height]];
    for (unsigned side = 0; side < 2; side++) {
      unsigned to = brres_node_link (node, side);
      if (to >= c->n_nodes || c->notes[to].cut_off_by)
        continue;
      c->notes[to].cut_off_by = c->notes[dead_end].name_flaw;
      if (!is_tested (c, to))
        c->stack[height++] = (uint16_t) to;
    }
  }
}

static void find_cut_off (Investigation *c) {
  brres_tree_shape (c->nodes, c->n_nodes, c->branches, c->stack);
  for (unsigned i = 0; i < c->n_nodes; i++)
    for (unsigned side = 0; side < 2 && is_tested (c, i); side++)
      if (is_dead_end (c, brres_node_link (&c->nodes[i], side)))
        mark_cut_off (c, brres_node_link (&c->nodes[i], side));
}

/* Such a duplicate is tested after all if it hangs off the root, and then turns every name aside.
 */
static bool is_misplaced_duplicate (const Investigation *c, unsigned node) {
  return node < c->n_nodes && c->notes[node].name_flaw && c->nodes[node].id != c->rebuilt[node].id;
}

static FlawNumber blame_bad_link (Investigation *c, const BrresNode *key, BrresLookup lookup) {
  if (lookup.n_steps == 0)
    return field_flaw (c, c->spine.path[brres_spine_skip (&c->spine, key->length)],
                       BRRES_NODE_LEFT);
  BrresStep last = c->steps[lookup.n_steps - 1];
  return field_flaw (c, last.node, last.value);
}

/* Blames a lost entry on an evident flaw, or else notes where its look-up departs from the rebuilt
 * tree. It does depart, since it ends elsewhere. */
static void follow_lookup (Investigation *c, unsigned entry) {
  const BrresNode *key = &c->nodes[entry];
  Notes *notes = &c->notes[entry];
  if (c->holders[entry] != entry && c->holders[entry] != 0) {
    notes->blame = notes->name_flaw; /* without a look-up: duplicates can be many and long */
    return;
  }
  BrresLookup lookup = brres_spine_lookup (&c->spine, key, c->steps);
  if (lookup.reached == entry)
    return;
  if (c->holders[entry] == 0) {
    notes->blame = notes->name_flaw;
  } else if (notes->cut_off_by) {
    notes->blame = notes->cut_off_by;
  } else if (is_misplaced_duplicate (c, lookup.reached)) {
    notes->blame = c->notes[lookup.reached].name_flaw;
  } else if (lookup.outcome == BRRES_LOOKUP_BAD_LINK) {
    notes->blame = blame_bad_link (c, key, lookup);
  } else {
    unsigned from = c->shared_spine.path[brres_spine_skip (&c->shared_spine, key->length)];
    notes->suspect =
        brres_tree_resume_departure (c->nodes, c->rebuilt, from, key->name, key->length);
    notes->is_unexplained = true;
    c->notes[notes->suspect.node].n_departures++;
  }
}

static FlawNumber blame_departure (Investigation *c, unsigned entry) {
  BrresDeparture suspect = c->notes[entry].suspect;
  /* An entry that is lost alone, with a wrong ID, was most likely renamed without a rebuild. Then
   * the node where it departs serves every other name well, and is not the one to point at. */
  if (c->notes[suspect.node].n_departures == 1 && c->nodes[entry].id != c->rebuilt[entry].id)
    return field_flaw (c, entry, BRRES_NODE_ID);
  return field_flaw (c, suspect.node, suspect.field);
}

/* Sorts the lost entries by flaw, so that the victims of each are a slice of `lost`. */
static void list_victims (Investigation *c) {
  BrresDiagnosis *result = c->result;
  for (unsigned i = 1; i < c->n_nodes; i++)
    if (c->notes[i].blame)
      get_flaw (c, c->notes[i].blame)->n_victims++;
  for (uint32_t f = 0; f < result->n_flaws; f++) {
    result->flaws[f].victims = result->lost + result->n_lost;
    result->n_lost += result->flaws[f].n_victims;
    result->flaws[f].n_victims = 0;
  }
  for (unsigned i = 1; i < c->n_nodes; i++) {
    if (c->notes[i].blame) {
      BrresFlaw *flaw = get_flaw (c, c->notes[i].blame);
      size_t first_victim = (size_t) (flaw->victims - result->lost);
      result->lost[first_victim + flaw->n_victims++] = (uint16_t) i;
    }
  }
}

/* The stored spine, up to its first node that differs in the rebuilt tree. */
static BrresSpine find_shared_spine (const Investigation *c) {
  BrresSpine shared = { c->rebuilt, c->n_nodes, c->spine.path, 1 };
  for (; shared.length < c->spine.length; shared.length++) {
    unsigned last = shared.path[shared.length - 1];
    if (c->nodes[last].id != c->rebuilt[last].id || c->nodes[last].left != c->rebuilt[last].left ||
        c->rebuilt[c->nodes[last].left].id >= c->rebuilt[last].id)
      break;
  }
  return shared;
}

static bool investigate (Investigation *c) {
  if (!brres_tree_find_holders (c->nodes, c->n_nodes, c->holders) ||
      !brres_tree_build_holders (c->rebuilt, c->n_nodes, c->holders) ||
      !brres_spine_init (&c->spine, c->nodes, c->n_nodes))
    return false;
  c->shared_spine = find_shared_spine (c);
  record_evident_flaws (c);
  find_cut_off (c);
  for (unsigned i = 1; i < c->n_nodes; i++)
    follow_lookup (c, i);
  for (unsigned i = 1; i < c->n_nodes; i++)
    if (c->notes[i].is_unexplained)
      c->notes[i].blame = blame_departure (c, i);
  list_victims (c);
  if (c->result->n_flaws == 0)
    add_flaw (c, BRRES_FLAW_NOT_CANONICAL,
              (unsigned) find_difference (c->nodes, c->rebuilt, c->n_nodes), 0);
  brres_spine_clear (&c->spine);
  return true;
}

static bool diagnose_unsound (const BrresNode *nodes, size_t n_nodes, BrresNode *rebuilt,
                              BrresDiagnosis *diagnosis) {
  size_t most_flaws = (BRRES_NODE_NONE + 1) * n_nodes; /* in each field, and in the name */
  diagnosis->flaws = calloc (most_flaws, sizeof *diagnosis->flaws);
  diagnosis->lost = calloc (n_nodes, sizeof *diagnosis->lost);
  Investigation c = { .nodes = nodes,
                      .n_nodes = n_nodes,
                      .rebuilt = rebuilt,
                      .notes = calloc (n_nodes, sizeof *c.notes),
                      .holders = calloc (n_nodes, sizeof *c.holders),
                      .branches = calloc (n_nodes, sizeof *c.branches),
                      .stack = calloc (n_nodes, sizeof *c.stack),
                      .steps = calloc (n_nodes, sizeof *c.steps),
                      .result = diagnosis };
  bool done = diagnosis->flaws && diagnosis->lost && c.notes && c.holders && c.branches &&
              c.stack && c.steps && investigate (&c);
  free (c.notes);
  free (c.holders);
  free (c.branches);
  free (c.stack);
  free (c.steps);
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
               find_difference (nodes, rebuilt, n_nodes) == n_nodes;
  bool done = sound || diagnose_unsound (nodes, n_nodes, rebuilt, diagnosis);
  free (rebuilt);
  return done;
}

void brres_diagnosis_clear (BrresDiagnosis *diagnosis) {
  free (diagnosis->flaws);
  free (diagnosis->lost);
  *diagnosis = (BrresDiagnosis){ 0 };
}
