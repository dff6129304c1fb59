/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Builds the tree that insertion would give, without inserting.
 *
 * Read each name as a little-endian number and sort them, with the root's empty name first. The
 * tree branches exactly at the highest differing bit of each pair of neighbours, higher bits above
 * lower ones, whatever the entry order. The order decides only who owns a branch: it appears when
 * its second subtree gets a name, so it belongs to the later of its subtrees' earliest entries. */

#include "private.h"

#include <stdlib.h>
#include <string.h>

enum {
  LENGTH_BYTES = 2,
  KEY_BYTES = 8,
  INSERTION_SORT_LIMIT = 24,
};

/* A name sorts as its length and then its bytes from last to first; `key` is 8 bytes of that. */
typedef struct {
  uint64_t key;
  uint32_t entry;
} Item;

/* Items that agree in every sort byte before the current keys, which start at byte `depth`. */
typedef struct {
  uint32_t start, count, depth;
} Run;

/* A finished left subtree that waits for the right one of the branch at `id`. */
typedef struct {
  uint16_t id, top, earliest;
} Pending;

typedef struct {
  const BrresNode *nodes;
  Item *items, *spare;
  Run *runs;
  uint32_t n_items, n_runs;
} Sorter;

static unsigned highest_bit (uint64_t value) {
  return 63 - (unsigned) __builtin_clzll (value);
}

/* Up to 8 bytes before `end` as one number, in which the last byte is the most significant. */
static uint64_t load_backwards (const char *name, uint32_t end) {
  const unsigned char *bytes = (const unsigned char *) name;
  if (end >= KEY_BYTES) {
    const unsigned char *p = bytes + end - KEY_BYTES;
    return (uint64_t) p[7] << 56 | (uint64_t) p[6] << 48 | (uint64_t) p[5] << 40 |
           (uint64_t) p[4] << 32 | (uint64_t) p[3] << 24 | (uint64_t) p[2] << 16 |
           (uint64_t) p[1] << 8 | p[0];
  }
  uint64_t word = 0;
  for (uint32_t i = 0; i < end; i++)
    word = word >> 8 | (uint64_t) bytes[i] << 56;
  return word;
}

int32_t brres_names_differ_at (const BrresNode *a, const BrresNode *b) {
  if (a->length != b->length) {
    const BrresNode *longer = a->length > b->length ? a : b;
    unsigned last = (unsigned char) longer->name[longer->length - 1];
    return (int32_t) (8 * (longer->length - 1) + highest_bit (last | 1));
  }
  for (int32_t end = (int32_t) a->length; end > 0; end -= KEY_BYTES) {
    uint64_t difference = load_backwards (a->name, end) ^ load_backwards (b->name, end);
    if (difference)
      return 8 * (end - KEY_BYTES) + (int32_t) highest_bit (difference);
  }
  return -1;
}

static void push_run (Sorter *sorter, uint32_t start, uint32_t count, uint32_t depth) {
  if (count > 1)
    sorter->runs[sorter->n_runs++] = (Run){ start, count, depth };
}

/* Moves a run of equal keys on to the next 8 sort bytes, unless its names are used up. */
static void deepen (Sorter *sorter, Run run) {
  Item *items = sorter->items + run.start;
  uint32_t consumed = run.depth + KEY_BYTES - LENGTH_BYTES;
  uint32_t length = sorter->nodes[items[0].entry].length;
  if (length <= consumed)
    return;
  for (uint32_t i = 0; i < run.count; i++)
    items[i].key = load_backwards (sorter->nodes[items[i].entry].name, length - consumed);
  push_run (sorter, run.start, run.count, run.depth + KEY_BYTES);
}

static void sort_by_insertion (Sorter *sorter, Run run) {
  Item *items = sorter->items + run.start;
  for (uint32_t i = 1; i < run.count; i++) {
    Item item = items[i];
    uint32_t at = i;
    for (; at > 0 && items[at - 1].key > item.key; at--)
      items[at] = items[at - 1];
    items[at] = item;
  }
  for (uint32_t start = 0, end = 1; start < run.count; start = end++) {
    while (end < run.count && items[end].key == items[start].key)
      end++;
    if (end - start > 1)
      deepen (sorter, (Run){ run.start + start, end - start, run.depth });
  }
}

/* Splits a run by the highest byte in which its keys differ. */
static void sort_by_digit (Sorter *sorter, Run run) {
  Item *items = sorter->items + run.start;
  uint64_t difference = 0;
  for (uint32_t i = 1; i < run.count; i++)
    difference |= items[i].key ^ items[0].key;
  if (difference == 0) {
    deepen (sorter, run);
    return;
  }
  unsigned shift = highest_bit (difference) & ~7U;
  unsigned mask = (2U << highest_bit (difference >> shift)) - 1;
  uint32_t next[256];
  memset (next, 0, (mask + 1) * sizeof *next);
  for (uint32_t i = 0; i < run.count; i++)
    next[items[i].key >> shift & mask]++;
  for (uint32_t digit = 0, start = 0; digit <= mask; digit++) {
    uint32_t count = next[digit];
    push_run (sorter, run.start + start, count, run.depth);
    next[digit] = start;
    start += count;
  }
  for (uint32_t i = 0; i < run.count; i++)
    sorter->spare[next[items[i].key >> shift & mask]++] = items[i];
  memcpy (items, sorter->spare, run.count * sizeof *items);
}

static bool can_hold (const BrresNode *node) {
  return node->length > 0 && node->length <= BRRES_MAX_NAME_LENGTH;
}

/* Sorts the entries that a tree can hold, equal names in entry order. Free `items` afterwards. */
static bool sort_names (Sorter *sorter, const BrresNode *nodes, size_t n_nodes,
                        const bool *left_out) {
  /* Waiting runs are disjoint and hold two items or more. */
  Item *items = calloc (1, 2 * n_nodes * sizeof (Item) + (n_nodes / 2 + 1) * sizeof (Run));
  if (!items)
    return false;
  *sorter = (Sorter){ nodes, items, items + n_nodes, (Run *) (items + 2 * n_nodes), 0, 0 };
  for (uint32_t i = 1; i < n_nodes; i++) {
    if (!can_hold (&nodes[i]) || (left_out && left_out[i]))
      continue;
    uint64_t tail = load_backwards (nodes[i].name, nodes[i].length) >> 8 * LENGTH_BYTES;
    items[sorter->n_items++] = (Item){ (uint64_t) nodes[i].length << 48 | tail, i };
  }
  push_run (sorter, 0, sorter->n_items, 0);
  while (sorter->n_runs > 0) {
    Run run = sorter->runs[--sorter->n_runs];
    if (run.count <= INSERTION_SORT_LIMIT)
      sort_by_insertion (sorter, run);
    else
      sort_by_digit (sorter, run);
  }
  return true;
}

static BrresBuildResult check_names (const BrresNode *nodes, size_t n_nodes, const bool *left_out) {
  if (n_nodes - 1 > BRRES_MAX_ENTRIES)
    return (BrresBuildResult){ .status = BRRES_BUILD_TOO_MANY, .entry = BRRES_MAX_ENTRIES + 1 };
  for (uint32_t i = 1; i < n_nodes; i++) {
    if (can_hold (&nodes[i]) || (left_out && left_out[i]))
      continue;
    BrresBuildStatus status = nodes[i].length ? BRRES_BUILD_NAME_TOO_LONG : BRRES_BUILD_EMPTY_NAME;
    return (BrresBuildResult){ .status = status, .entry = i };
  }
  return (BrresBuildResult){ .status = BRRES_BUILD_OK };
}

/* Replaces each key with the ID that tells its name from the one sorted before it. */
static BrresBuildResult find_branches (const Sorter *sorter) {
  static const BrresNode empty = { .name = "" };
  BrresBuildResult result = { .status = BRRES_BUILD_OK };
  const BrresNode *previous = &empty;
  for (uint32_t i = 0; i < sorter->n_items; i++) {
    Item *item = &sorter->items[i];
    int32_t id = brres_names_differ_at (previous, &sorter->nodes[item->entry]);
    /* Of several duplicates, report the one that insertion in entry order would meet first. */
    bool is_earliest = result.status == BRRES_BUILD_OK || item->entry < result.entry;
    if (id < 0 && is_earliest)
      result = (BrresBuildResult){ BRRES_BUILD_DUPLICATE, item->entry, sorter->items[i - 1].entry };
    item->key = (uint64_t) id;
    previous = &sorter->nodes[item->entry];
  }
  return result;
}

/* Builds the Cartesian tree of the IDs in one pass. `top` and `earliest` describe the subtree that
 * was finished last: its highest node, and its lowest entry number. */
static void link_branches (BrresNode *nodes, const Sorter *sorter) {
  Pending *stack = (Pending *) sorter->spare;
  uint32_t height = 0;
  uint16_t top = 0;
  uint16_t earliest = 0;
  for (uint32_t i = 0; i <= sorter->n_items; i++) {
    uint16_t id = i < sorter->n_items ? (uint16_t) sorter->items[i].key : BRRES_ROOT_ID;
    while (height > 0 && stack[height - 1].id < id) {
      Pending left = stack[--height];
      uint16_t owner = left.earliest > earliest ? left.earliest : earliest;
      nodes[owner].id = left.id;
      nodes[owner].left = left.top;
      nodes[owner].right = top;
      earliest = left.earliest < earliest ? left.earliest : earliest;
      top = owner;
    }
    if (i < sorter->n_items) {
      stack[height++] = (Pending){ id, top, earliest };
      top = earliest = (uint16_t) sorter->items[i].entry;
    }
  }
  nodes[0].id = BRRES_ROOT_ID;
  nodes[0].left = top;
  nodes[0].right = 0;
}

BrresBuildResult brres_tree_build (BrresNode *nodes, size_t n_nodes, const bool *left_out) {
  BrresBuildResult result = check_names (nodes, n_nodes, left_out);
  if (result.status != BRRES_BUILD_OK)
    return result;
  Sorter sorter;
  if (!sort_names (&sorter, nodes, n_nodes, left_out))
    return (BrresBuildResult){ .status = BRRES_BUILD_NO_MEMORY };
  result = find_branches (&sorter);
  if (result.status == BRRES_BUILD_OK) {
    link_branches (nodes, &sorter);
    for (uint32_t i = 1; left_out && i < n_nodes; i++)
      if (left_out[i])
        nodes[i] = (BrresNode){ nodes[i].name, nodes[i].length, 0, (uint16_t) i, (uint16_t) i };
  }
  free (sorter.items);
  return result;
}

bool brres_tree_find_holders (const BrresNode *nodes, size_t n_nodes, uint16_t *holders) {
  BrresSpine spine;
  if (!brres_spine_init (&spine, nodes, n_nodes))
    return false;
  Sorter sorter;
  if (!sort_names (&sorter, nodes, n_nodes, NULL)) {
    brres_spine_clear (&spine);
    return false;
  }
  memset (holders, 0, n_nodes * sizeof *holders);
  const Item *items = sorter.items;
  for (uint32_t start = 0, end = 1; start < sorter.n_items; start = end++) {
    uint32_t holder = items[start].entry;
    const BrresNode *first = &nodes[holder];
    while (end < sorter.n_items && brres_names_differ_at (first, &nodes[items[end].entry]) < 0)
      end++;
    if (end - start > 1) {
      BrresLookup lookup = brres_spine_lookup (&spine, first, NULL);
      holder = lookup.outcome == BRRES_LOOKUP_FOUND ? lookup.reached : holder;
    }
    for (uint32_t i = start; i < end; i++)
      holders[items[i].entry] = (uint16_t) holder;
  }
  free (sorter.items);
  brres_spine_clear (&spine);
  return true;
}

bool brres_tree_build_holders (BrresNode *nodes, size_t n_nodes, const uint16_t *holders) {
  bool *left_out = calloc (n_nodes, sizeof *left_out);
  if (!left_out)
    return false;
  for (size_t i = 1; i < n_nodes; i++)
    left_out[i] = holders[i] != i;
  bool built = brres_tree_build (nodes, n_nodes, left_out).status == BRRES_BUILD_OK;
  free (left_out);
  return built;
}

bool brres_tree_rebuild (BrresNode *nodes, size_t n_nodes) {
  uint16_t *holders = malloc (n_nodes * sizeof *holders);
  bool built = holders && brres_tree_find_holders (nodes, n_nodes, holders) &&
               brres_tree_build_holders (nodes, n_nodes, holders);
  free (holders);
  return built;
}
