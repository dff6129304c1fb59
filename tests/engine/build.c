/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Building, looking up and the shape of a tree, against plain insertion. */

#include "trees.h"

#include <string.h>

enum {
  N_SEEDS = 192,
};

static void assert_builds_as_inserted (Tree *tree, const bool *left_out) {
  g_autofree BrresNode *built = tree_copy_nodes (tree);
  assert_int_equal (brres_tree_build (built, tree->n_nodes, left_out).status, BRRES_BUILD_OK);
  reference_build (tree, left_out);
  assert_same_nodes (built, tree->nodes, tree->n_nodes);
}

static BrresLookup look_up (const Tree *tree, const BrresNode *key, BrresStep *steps) {
  return brres_tree_lookup (tree->nodes, tree->n_nodes, key->name, key->length, steps);
}

static Tree *number_names (guint count) {
  Tree *tree = tree_new ();
  for (guint i = 0; i < count; i++) {
    char name[16];
    tree_add (tree, name, g_snprintf (name, sizeof name, "%x", i * 2654435761U));
  }
  return tree;
}

static BrresShape shape_of (const Tree *tree) {
  g_autofree BrresBranch *branches = g_new (BrresBranch, tree->n_nodes);
  g_autofree uint16_t *order = g_new (uint16_t, tree->n_nodes);
  return brres_tree_shape (tree->nodes, tree->n_nodes, branches, order);
}

TEST (building_gives_the_tree_that_insertion_gives) {
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr (Tree) tree = tree_generate (seed, 1 + seed * seed % 401);
    assert_builds_as_inserted (tree, NULL);
  }
}

TEST (entries_that_are_left_out_keep_their_place_and_stay_out) {
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr (Tree) tree = tree_generate (seed, 60);
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autofree bool *left_out = g_new0 (bool, tree->n_nodes);
    for (guint entry = 1; entry < tree->n_nodes; entry++)
      left_out[entry] = g_rand_int_range (random, 0, 3) == 0;
    assert_builds_as_inserted (tree, left_out);
    for (guint entry = 1; entry < tree->n_nodes; entry++)
      assert_int_equal (look_up (tree, &tree->nodes[entry], NULL).outcome == BRRES_LOOKUP_FOUND,
                        !left_out[entry]);
  }
}

TEST (an_empty_group_finds_nothing) {
  g_autoptr (Tree) tree = tree_new ();
  assert_builds_as_inserted (tree, NULL);
  assert_int_equal (brres_tree_lookup (tree->nodes, 1, "a", 1, NULL).outcome, BRRES_LOOKUP_AT_ROOT);
  assert_int_equal (shape_of (tree).depth, 0);
}

TEST (a_group_takes_65535_names_and_no_more) {
  g_autoptr (Tree) tree = number_names (BRRES_MAX_ENTRIES);
  assert_builds_as_inserted (tree, NULL);
  for (guint entry = 1; entry < tree->n_nodes; entry++)
    assert_int_equal (look_up (tree, &tree->nodes[entry], NULL).reached, entry);
  assert_int_equal (shape_of (tree).n_linked, BRRES_MAX_ENTRIES);
  tree_add (tree, "one more", 8);
  assert_int_equal (brres_tree_build (tree->nodes, tree->n_nodes, NULL).status,
                    BRRES_BUILD_TOO_MANY);
}

TEST (a_name_takes_8191_bytes_and_no_more) {
  g_autofree char *name = g_strnfill (BRRES_MAX_NAME_LENGTH + 1, '\xFF');
  g_autoptr (Tree) tree = tree_of ("a");
  tree_add (tree, name, BRRES_MAX_NAME_LENGTH);
  assert_builds_as_inserted (tree, NULL);
  assert_int_equal (tree->nodes[2].id, 8 * BRRES_MAX_NAME_LENGTH - 1);
  tree_add (tree, name, BRRES_MAX_NAME_LENGTH + 1);
  BrresBuildResult result = brres_tree_build (tree->nodes, tree->n_nodes, NULL);
  assert_int_equal (result.status, BRRES_BUILD_NAME_TOO_LONG);
  assert_int_equal (result.entry, 3);
}

TEST (trees_thousands_deep_are_built_on_either_side) {
  enum {
    DEPTH = 2000
  };
  g_autofree char *name = g_strnfill (DEPTH, '\xFF');
  g_autoptr (Tree) leftward = tree_new ();
  g_autoptr (Tree) rightward = tree_new ();
  for (guint i = 0; i < DEPTH; i++)
    tree_add (leftward, name, i + 1);
  for (guint i = 0; i < DEPTH; i++) {
    name[i / 8] = (char) ~(1U << i % 8);
    tree_add (rightward, name, DEPTH / 8);
    name[i / 8] = '\xFF';
  }
  assert_builds_as_inserted (leftward, NULL);
  assert_builds_as_inserted (rightward, NULL);
  assert_int_equal (shape_of (leftward).depth, DEPTH);
  assert_in_range (shape_of (rightward).depth, DEPTH - 1, DEPTH);
}

TEST (the_earliest_repeat_is_refused_and_nothing_changes) {
  g_autoptr (Tree) tree = tree_of ("a b c b a b");
  g_autofree BrresNode *before = tree_copy_nodes (tree);
  BrresBuildResult result = brres_tree_build (tree->nodes, tree->n_nodes, NULL);
  assert_int_equal (result.status, BRRES_BUILD_DUPLICATE);
  assert_int_equal (result.entry, 4);
  assert_int_equal (result.twin, 2);
  assert_same_nodes (tree->nodes, before, tree->n_nodes);
}

TEST (an_empty_name_is_refused_unless_it_is_left_out) {
  g_autoptr (Tree) tree = tree_of ("a  b");
  BrresBuildResult result = brres_tree_build (tree->nodes, tree->n_nodes, NULL);
  assert_int_equal (result.status, BRRES_BUILD_EMPTY_NAME);
  assert_int_equal (result.entry, 2);
  assert_builds_as_inserted (tree, (const bool[]){ false, false, true, false });
}

TEST (a_rebuild_keeps_the_twin_that_was_reached) {
  g_autoptr (Tree) tree = tree_of ("road tank road door ");
  reference_build (tree, (const bool[]){ false, true, false, false, false, true });
  g_autofree BrresNode *rebuilt = tree_copy_nodes (tree);
  uint16_t holders[6];
  assert_true (brres_tree_find_holders (tree->nodes, tree->n_nodes, holders));
  assert_memory_equal (holders, ((const uint16_t[]){ 0, 3, 2, 3, 4, 0 }), sizeof holders);
  assert_true (brres_tree_rebuild (rebuilt, tree->n_nodes));
  assert_same_nodes (rebuilt, tree->nodes, tree->n_nodes);
}

static void assert_steps_are_the_walk (const Tree *tree, const BrresNode *key) {
  g_autofree BrresStep *steps = g_new (BrresStep, tree->n_nodes);
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (guint));
  BrresLookup lookup = look_up (tree, key, steps);
  assert_int_equal (lookup.reached, reference_walk (tree, key, path));
  assert_int_equal (lookup.n_steps, path->len);
  for (guint i = 0; i < path->len; i++) {
    assert_int_equal (steps[i].node, g_array_index (path, guint, i));
    assert_int_equal (steps[i].next, i + 1 < path->len ? steps[i + 1].node : lookup.reached);
    assert_int_equal (steps[i].next, brres_node_link (&tree->nodes[steps[i].node], steps[i].value));
  }
  const BrresNode *reached = &tree->nodes[lookup.reached];
  bool same = reached->length == key->length && memcmp (reached->name, key->name, key->length) == 0;
  assert_int_equal (lookup.outcome, lookup.reached == 0 ? BRRES_LOOKUP_AT_ROOT
                                    : same              ? BRRES_LOOKUP_FOUND
                                                        : BRRES_LOOKUP_OTHER_NAME);
}

TEST (recorded_steps_are_the_walk_for_hits_and_misses) {
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr (Tree) tree = tree_generate (seed, 40);
    g_autoptr (Tree) keys = tree_generate (seed, 80); /* the same names, and as many others */
    reference_build (tree, NULL);
    for (guint i = 0; i < keys->n_nodes; i++)
      assert_steps_are_the_walk (tree, &keys->nodes[i]);
  }
}

TEST (the_shape_lists_each_node_before_its_left_and_right_subtree) {
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr (Tree) tree = tree_generate (seed, 50);
    reference_build (tree, NULL);
    g_autofree BrresBranch *branches = g_new (BrresBranch, tree->n_nodes);
    g_autofree uint16_t *order = g_new (uint16_t, tree->n_nodes);
    assert_int_equal (brres_tree_shape (tree->nodes, tree->n_nodes, branches, order).n_linked,
                      tree->n_nodes - 1);
    g_autoptr (GQueue) waiting = g_queue_new ();
    g_queue_push_head (waiting, GUINT_TO_POINTER (tree->nodes[0].left));
    for (guint i = 0; i + 1 < tree->n_nodes; i++) {
      guint node = GPOINTER_TO_UINT (g_queue_pop_head (waiting));
      assert_int_equal (order[i], node);
      for (guint side = 2; side-- > 0;) {
        guint to = brres_node_link (&tree->nodes[node], side);
        bool is_child = tree->nodes[to].id < tree->nodes[node].id;
        assert_int_equal (branches[node].links[side],
                          is_child ? BRRES_LINK_CHILD : BRRES_LINK_BACK);
        if (!is_child)
          continue;
        assert_int_equal (branches[to].parent, node);
        assert_int_equal (branches[to].depth, branches[node].depth + 1);
        g_queue_push_head (waiting, GUINT_TO_POINTER (to));
      }
    }
  }
}

TEST (the_shape_of_a_broken_tree_shows_cross_links_bad_links_and_strays) {
  const BrresNode nodes[] = {
    { "", 0, BRRES_ROOT_ID, 1, 0 }, { "a", 1, 6, 2, 2 }, { "b", 1, 1, 9, 2 }, { "c", 1, 0, 3, 3 }
  };
  BrresBranch branches[4];
  uint16_t order[4];
  assert_int_equal (brres_tree_shape (nodes, 4, branches, order).n_linked, 2);
  assert_int_equal (branches[1].links[1], BRRES_LINK_CROSS);
  assert_int_equal (branches[2].links[0], BRRES_LINK_BAD);
  assert_int_equal (branches[3].depth, 0);
  assert_int_equal (order[2], 3);
  assert_int_equal (brres_tree_lookup (nodes, 4, "a", 1, NULL).outcome, BRRES_LOOKUP_BAD_LINK);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (building_gives_the_tree_that_insertion_gives),
    cmocka_unit_test (entries_that_are_left_out_keep_their_place_and_stay_out),
    cmocka_unit_test (an_empty_group_finds_nothing),
    cmocka_unit_test (a_group_takes_65535_names_and_no_more),
    cmocka_unit_test (a_name_takes_8191_bytes_and_no_more),
    cmocka_unit_test (trees_thousands_deep_are_built_on_either_side),
    cmocka_unit_test (the_earliest_repeat_is_refused_and_nothing_changes),
    cmocka_unit_test (an_empty_name_is_refused_unless_it_is_left_out),
    cmocka_unit_test (a_rebuild_keeps_the_twin_that_was_reached),
    cmocka_unit_test (recorded_steps_are_the_walk_for_hits_and_misses),
    cmocka_unit_test (the_shape_lists_each_node_before_its_left_and_right_subtree),
    cmocka_unit_test (the_shape_of_a_broken_tree_shows_cross_links_bad_links_and_strays),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
