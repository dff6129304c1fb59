/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Inserting one entry at a time. */

#include "trees.h"

static BrresGraft insert_all (BrresNode *nodes, guint n_nodes) {
  g_autofree BrresStep *steps = g_new (BrresStep, n_nodes);
  BrresGraft splice = { 0 };
  nodes[0].id = BRRES_ROOT_ID;
  nodes[0].left = 0;
  for (guint count = 2; count <= n_nodes; count++)
    splice = brres_tree_insert (nodes, count, steps);
  return splice;
}

TEST (inserting_one_by_one_gives_the_built_tree) {
  for (guint32 seed = 0; seed < 300; seed++) {
    g_autoptr (Tree) tree = tree_generate (seed, 40);
    g_autofree BrresNode *inserted = tree_copy_nodes (tree);
    insert_all (inserted, tree->n_nodes);
    assert_int_equal (brres_tree_build (tree->nodes, tree->n_nodes, NULL).status, BRRES_BUILD_OK);
    assert_same_nodes (inserted, tree->nodes, tree->n_nodes);
  }
}

TEST (the_second_walk_stops_above_the_first_lower_id) {
  g_autoptr (Tree) tree = tree_of ("Hip Neck Lip Arm");
  BrresGraft splice = insert_all (tree->nodes, tree->n_nodes);
  assert_int_equal (splice.lookup.reached, 1);
  assert_int_equal (splice.lookup.n_steps, 3);
  assert_int_equal (splice.n_passed, 2);
  assert_int_equal (splice.parent, 1);
  assert_int_equal (splice.displaced, 3);
}

TEST (a_repeated_name_goes_in_as_careless_writers_put_it) {
  g_autoptr (Tree) tree = tree_of ("Hip Neck Arm Leg Hip");
  g_autofree BrresNode *inserted = tree_copy_nodes (tree);
  insert_all (inserted, tree->n_nodes);
  reference_build (tree, NULL);
  assert_int_equal (inserted[5].id, BRRES_TWIN_ID);
  assert_same_nodes (inserted, tree->nodes, tree->n_nodes);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (inserting_one_by_one_gives_the_built_tree),
    cmocka_unit_test (the_second_walk_stops_above_the_first_lower_id),
    cmocka_unit_test (a_repeated_name_goes_in_as_careless_writers_put_it),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
