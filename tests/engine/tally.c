/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The shortcuts for all names at once agree with doing each name in turn. */

#include "trees.h"

/* Every other one has a node with any ID and left link. */
static Tree *generate (guint32 seed) {
  Tree *tree = tree_generate (seed, 30);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  reference_build (tree, NULL);
  if (seed % 2) {
    BrresNode *node = &tree->nodes[g_rand_int (random) % tree->n_nodes];
    node->id = (guint16) (g_rand_int (random) % 80);
    node->left = (guint16) (g_rand_int (random) % (tree->n_nodes + 1));
  }
  return tree;
}

static bool fails_a_test (const Tree *tree, guint entry, const BrresStep *steps, guint n_steps) {
  const BrresNode *node = &tree->nodes[entry];
  for (guint i = 0; i < n_steps; i++)
    if (brres_name_bit (node->name, node->length, tree->nodes[steps[i].node].id) != steps[i].value)
      return true;
  return false;
}

TEST (a_name_is_ruled_out_by_the_first_test_that_it_fails) {
  for (guint32 seed = 0; seed < 300; seed++) {
    g_autoptr (Tree) tree = generate (seed);
    g_autofree BrresStep *steps = g_new (BrresStep, tree->n_nodes);
    g_autofree bool *ruled_out = g_new (bool, tree->n_nodes);
    const BrresNode *key = &tree->nodes[seed % tree->n_nodes];
    BrresLookup lookup =
        brres_tree_lookup (tree->nodes, tree->n_nodes, key->name, key->length, steps);
    for (guint n_steps = 0; n_steps <= lookup.n_steps; n_steps++) {
      brres_tree_rule_out (tree->nodes, tree->n_nodes, steps, n_steps, ruled_out);
      for (guint entry = 1; entry < tree->n_nodes; entry++)
        assert_int_equal (ruled_out[entry], fails_a_test (tree, entry, steps, n_steps));
    }
  }
}

TEST (the_cost_is_that_of_looking_up_every_name) {
  for (guint32 seed = 0; seed < 300; seed++) {
    g_autoptr (Tree) tree = generate (seed);
    BrresCost expected = { 0 };
    for (const BrresNode *key = tree->nodes + 1; key < tree->nodes + tree->n_nodes; key++) {
      BrresLookup lookup =
          brres_tree_lookup (tree->nodes, tree->n_nodes, key->name, key->length, NULL);
      expected.total += lookup.n_steps;
      expected.worst = MAX (expected.worst, lookup.n_steps);
    }
    BrresCost cost;
    assert_true (brres_tree_count_tests (tree->nodes, tree->n_nodes, &cost));
    assert_int_equal (cost.total, expected.total);
    assert_int_equal (cost.worst, expected.worst);
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_name_is_ruled_out_by_the_first_test_that_it_fails),
    cmocka_unit_test (the_cost_is_that_of_looking_up_every_name),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
