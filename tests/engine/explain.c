/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Why a node has its ID, who passes through it, and where a look-up goes astray. */

#include "trees.h"

enum {
  N_SEEDS = 64,
};

static BrresInsertion explain (const Tree *tree, guint entry) {
  BrresInsertion insertion;
  assert_true (brres_tree_explain (tree->nodes, tree->n_nodes, entry, &insertion));
  return insertion;
}

TEST (the_rival_and_the_id_are_those_of_insertion_whatever_is_stored) {
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr (Tree) tree = tree_generate (seed, 40);
    for (guint entry = 1; entry < tree->n_nodes; entry++) {
      BrresInsertion insertion = explain (tree, entry);
      assert_int_equal (insertion.holder, entry);
      assert_int_equal (insertion.rival, reference_insert (tree, entry));
      assert_int_equal (insertion.id, tree->nodes[entry].id);
    }
  }
}

TEST (the_root_a_twin_and_an_empty_name_are_not_inserted) {
  g_autoptr (Tree) tree = tree_of ("a  a b");
  assert_int_equal (explain (tree, 0).holder, 0);
  assert_int_equal (explain (tree, 2).holder, 0);
  assert_int_equal (explain (tree, 3).holder, 1);
  assert_int_equal (explain (tree, 4).rival, 1);
}

static gboolean passes (const Tree *tree, guint entry, guint node) {
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (guint));
  reference_walk (tree, &tree->nodes[entry], path);
  for (guint i = 0; i < path->len; i++)
    if (g_array_index (path, guint, i) == node)
      return TRUE;
  return node == 0;
}

TEST (the_passing_names_are_those_whose_walk_tests_the_node) {
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr (Tree) tree = tree_generate (seed, 30);
    reference_build (tree, NULL);
    tree->nodes[seed % tree->n_nodes].left = (uint16_t) (seed * 7 % 32);
    g_autofree uint16_t *entries = g_new (uint16_t, tree->n_nodes);
    for (guint node = 0; node < tree->n_nodes; node++) {
      int32_t count = brres_tree_find_passing (tree->nodes, tree->n_nodes, node, entries);
      int32_t next = 0;
      for (guint entry = 1; entry < tree->n_nodes; entry++)
        if (passes (tree, entry, node))
          assert_int_equal (entries[next++], entry);
      assert_int_equal (count, next);
    }
  }
}

TEST (a_look_up_departs_at_the_step_whose_id_was_changed) {
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr (Tree) tree = tree_generate (seed, 30);
    reference_build (tree, NULL);
    const BrresNode *key = &tree->nodes[tree->n_nodes - 1];
    g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (guint));
    reference_walk (tree, key, path);
    g_autofree BrresNode *stored = tree_copy_nodes (tree);
    assert_int_equal (brres_tree_find_departure (stored, tree->nodes, key->name, key->length).field,
                      BRRES_NODE_NONE);
    for (guint position = path->len; position > 0; position--) {
      stored[g_array_index (path, guint, position - 1)].id ^= 1;
      BrresDeparture departure =
          brres_tree_find_departure (stored, tree->nodes, key->name, key->length);
      assert_int_equal (departure.field, BRRES_NODE_ID);
      assert_int_equal (departure.position, position);
    }
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_rival_and_the_id_are_those_of_insertion_whatever_is_stored),
    cmocka_unit_test (the_root_a_twin_and_an_empty_name_are_not_inserted),
    cmocka_unit_test (the_passing_names_are_those_whose_walk_tests_the_node),
    cmocka_unit_test (a_look_up_departs_at_the_step_whose_id_was_changed),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
