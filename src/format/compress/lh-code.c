/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A table stores the children of a node as a pair of slots, no more than a short step after the
 * node itself. Laying the tree out level by level soon overflows that step, so small subtrees are
 * finished first, for as long as no waiting node is stranded by it. */

#include "format/compress/lh-code.h"

#include <stdlib.h>

enum {
  MAX_CODE_BITS = 32
};

typedef struct Node Node;
struct Node {
  guint32 count;
  guint n_leaves;
  guint symbol;            /* of a leaf */
  const Node *children[2]; /* of the others */
};

/* A node that has a slot, while its children have none. */
typedef struct {
  const Node *node;
  guint slot;
  guint32 bits;
  guint n_bits;
} Waiting;

static gboolean is_leaf (const Node *node) {
  return node->n_leaves == 1;
}

static int compare_leaves (const void *first, const void *second) {
  const Node *a = first, *b = second;
  if (a->count != b->count)
    return a->count < b->count ? -1 : 1;
  return (int) a->symbol - (int) b->symbol;
}

/* The symbols that occur, rarest first, and unused ones if a tree needs them to have two. */
static guint list_leaves (Node *leaves, const guint32 *counts, guint n_symbols) {
  guint n_leaves = 0;
  for (guint symbol = 0; symbol < n_symbols; symbol++)
    if (counts[symbol] > 0)
      leaves[n_leaves++] = (Node){ .count = counts[symbol], .n_leaves = 1, .symbol = symbol };
  for (guint symbol = 0; n_leaves < 2; symbol++)
    if (counts[symbol] == 0)
      leaves[n_leaves++] = (Node){ .n_leaves = 1, .symbol = symbol };
  qsort (leaves, n_leaves, sizeof *leaves, compare_leaves);
  return n_leaves;
}

/* Adds the inner nodes after the sorted leaves, and returns the root. They too come out sorted, so
 * the rarest node left is at the front of one list or the other. */
static const Node *join_leaves (Node *nodes, guint n_leaves) {
  guint leaf = 0, inner = n_leaves, end = n_leaves;
  for (; end < 2 * n_leaves - 1; end++) {
    Node parent = { 0 };
    for (guint side = 0; side < 2; side++) {
      gboolean take_leaf =
          leaf < n_leaves && (inner == end || nodes[leaf].count <= nodes[inner].count);
      const Node *child = &nodes[take_leaf ? leaf++ : inner++];
      parent.children[side] = child;
      parent.count += child->count;
      parent.n_leaves += child->n_leaves;
    }
    nodes[end] = parent;
  }
  return &nodes[end - 1];
}

static guint step_between (guint slot, guint pair) {
  return pair - slot / 2 - 1;
}

/* Which node gets `pair`: the smallest, unless the others, served oldest first after it, would not
 * all be in reach. */
static guint pick_next (const Waiting *queue, guint n_waiting, guint pair, guint max_step) {
  guint smallest = 0;
  for (guint i = 1; i < n_waiting; i++)
    if (queue[i].node->n_leaves < queue[smallest].node->n_leaves)
      smallest = i;
  for (guint i = 0; i < n_waiting; i++)
    if (i != smallest && step_between (queue[i].slot, ++pair) > max_step)
      return 0;
  return smallest;
}

/* FALSE if a step or a code comes out too long. */
static gboolean lay_out (BrresLhCode *code, guint width, const Node *root) {
  const guint max_step = brres_lh_max_step (width);
  Waiting queue[LH_MAX_SYMBOLS] = { { .node = root, .slot = LH_ROOT_SLOT } };
  *code = (BrresLhCode){ .width = width, .n_slots = LH_ROOT_SLOT + 1 };

  for (guint n_waiting = 1; n_waiting > 0;) {
    guint pair = code->n_slots / 2;
    guint next = pick_next (queue, n_waiting, pair, max_step);
    Waiting parent = queue[next];
    memmove (queue + next, queue + next + 1, (--n_waiting - next) * sizeof *queue);

    guint value = step_between (parent.slot, pair);
    if (value > max_step || parent.n_bits == MAX_CODE_BITS)
      return FALSE;
    for (guint side = 0; side < 2; side++) {
      Waiting child = { parent.node->children[side], code->n_slots++, parent.bits << 1 | side,
                        parent.n_bits + 1 };
      if (is_leaf (child.node)) {
        value |= brres_lh_leaf_flag (width, side);
        code->slots[child.slot] = (guint16) child.node->symbol;
        code->bits[child.node->symbol] = child.bits;
        code->n_bits[child.node->symbol] = (guint8) child.n_bits;
      } else {
        queue[n_waiting++] = child;
      }
    }
    code->slots[parent.slot] = (guint16) value;
  }
  return TRUE;
}

void brres_lh_code_build (BrresLhCode *code, guint width, const guint32 *counts) {
  Node nodes[LH_MAX_SLOTS];
  guint n_leaves = list_leaves (nodes, counts, 1U << width);

  /* Halving keeps the leaves sorted and ends in a balanced tree, which fits at every size. */
  while (!lay_out (code, width, join_leaves (nodes, n_leaves)))
    for (guint i = 0; i < n_leaves; i++)
      nodes[i].count = MAX (nodes[i].count / 2, 1);
}

void brres_lh_code_write_table (const BrresLhCode *code, BrresBitWriter *writer) {
  /* The game stops loading slots once it has read the last byte, so that one must be spare. */
  const guint spare_bits = 8;
  guint count_size = brres_lh_count_size (code->width);
  guint n_bits = 8 * count_size + (code->n_slots - LH_ROOT_SLOT) * code->width + spare_bits;
  guint count = (n_bits - 1) / (8 * LH_UNIT);

  for (guint i = 0; i < count_size; i++)
    brres_bits_put (writer, count >> 8 * i & 0xFF, 8);
  for (guint slot = LH_ROOT_SLOT; slot < code->n_slots; slot++)
    brres_bits_put (writer, code->slots[slot], code->width);
  brres_bits_put (writer, 0, spare_bits);
  brres_bits_flush (writer);
}
