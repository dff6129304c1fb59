/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Building a tree, beside textbook insertion, and looking its names up. */

#include "bench.h"

static uint16_t *link_toward (BrresNode *node, const BrresNode *key) {
  return brres_name_bit (key->name, key->length, node->id) ? &node->right : &node->left;
}

/* The link at which a walk toward `key` stops, going no lower than the ID `floor`. */
static uint16_t *walk (BrresNode *nodes, const BrresNode *key, int floor) {
  uint16_t *link = &nodes[0].left;
  for (int above = BRRES_ROOT_ID; nodes[*link].id < above && nodes[*link].id > floor;) {
    above = nodes[*link].id;
    link = link_toward (&nodes[*link], key);
  }
  return link;
}

/* By bytes: the tests' reference goes bit by bit, which would flatter the engine. */
static int highest_difference (const BrresNode *a, const BrresNode *b) {
  guint id = 8 * MAX (a->length, b->length), bits = 0;
  while (!bits) {
    id -= 8;
    bits = brres_name_char (a->name, a->length, id) ^ brres_name_char (b->name, b->length, id);
  }
  return (int) (id + g_bit_storage (bits) - 1);
}

static void build_by_textbook (gpointer data) {
  const BrresGroup *group = data;
  BrresNode *nodes = group->nodes;
  nodes[0].left = 0;
  for (guint entry = 1; entry < group->n_nodes; entry++) {
    BrresNode *key = &nodes[entry];
    int id = highest_difference (key, &nodes[*walk (nodes, key, -1)]);
    uint16_t *link = walk (nodes, key, id);
    key->id = (uint16_t) id;
    key->left = key->right = *link;
    *link_toward (key, key) = *link = (uint16_t) entry;
  }
}

static void build (gpointer data) {
  const BrresGroup *group = data;
  BrresBuildResult result = brres_tree_build (group->nodes, group->n_nodes, NULL);
  bench_require (result.status == BRRES_BUILD_OK, NULL);
}

static void look_up (gpointer data) {
  const BrresGroup *group = data;
  guint n_found = 0;
  for (const BrresNode *key = group->nodes + 1; key < group->nodes + group->n_nodes; key++)
    n_found +=
        brres_tree_lookup (group->nodes, group->n_nodes, key->name, key->length, NULL).outcome ==
        BRRES_LOOKUP_FOUND;
  bench_require (n_found == group->n_nodes - 1, NULL);
}

static void require_same_trees (const BrresGroup *a, const BrresGroup *b) {
  for (guint i = 0; i < a->n_nodes; i++)
    bench_require (a->nodes[i].id == b->nodes[i].id && a->nodes[i].left == b->nodes[i].left &&
                       a->nodes[i].right == b->nodes[i].right,
                   NULL);
}

void bench_engine (const GPtrArray *paths G_GNUC_UNUSED) {
  static const guint counts[] = { 64, 1000, BRRES_MAX_ENTRIES };
  g_print ("%-8s %8s %9s %15s %8s %6s\n", "ns/name", "build", "textbook", "build/textbook",
           "look-up", "depth");
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++) {
    g_autoptr (BrresGroup) group = bench_group (counts[i]);
    g_autoptr (BrresGroup) copy = brres_group_copy (group);
    double scale = 1e6 / counts[i];
    double ours = bench_best (build, group), textbook = bench_best (build_by_textbook, copy);
    require_same_trees (group, copy);
    g_print ("%-8u %8.1f %9.1f %15.2f %8.1f %6u\n", counts[i], ours * scale, textbook * scale,
             ours / textbook, bench_best (look_up, group) * scale, brres_group_get_depth (group));
  }
}
