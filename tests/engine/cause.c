/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Causes, against plain writers that have each bug, and against random damage. */

#include "trees.h"

#include <string.h>

enum {
  N_SEEDS = 200,
  N_DAMAGE_TRIALS = 20000,
};

static BrresInference judge (const Tree *tree) {
  BrresInference inference;
  assert_true (brres_tree_find_cause (tree->nodes, tree->n_nodes, &inference));
  return inference;
}

/* Names such as a model has, in both letter cases. */
static Tree *generate_names (guint32 seed, guint count) {
  static const char *const parts[] = {
    "L", "R", "Hip", "arm", "Knee", "N", "J", "_", "0", "1", "b"
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Tree *tree = tree_new ();
  while (tree->n_nodes <= count) {
    g_autoptr (GString) name = g_string_new (NULL);
    for (gint32 n_parts = g_rand_int_range (random, 1, 5); n_parts > 0; n_parts--)
      g_string_append (name, parts[g_rand_int_range (random, 0, G_N_ELEMENTS (parts))]);
    if (g_hash_table_add (taken, g_ascii_strdown (name->str, -1)))
      tree_add (tree, name->str, name->len);
  }
  return tree;
}

static guint read_bit (const BrresNode *node, guint id, BrresCause bug) {
  char character = id / 8 < node->length ? node->name[id / 8] : '\0';
  if (bug == BRRES_CAUSE_CASE_FOLDED)
    character = g_ascii_tolower (character);
  return (guchar) character >> (bug == BRRES_CAUSE_BITS_REVERSED ? 7 - id % 8 : id % 8) & 1;
}

static guint16 *walk (BrresNode *nodes, const BrresNode *key, int floor, BrresCause bug) {
  guint16 *link = &nodes[0].left;
  for (guint last = 0; nodes[*link].id < nodes[last].id && nodes[*link].id > floor;) {
    last = *link;
    link = read_bit (key, nodes[last].id, bug) ? &nodes[last].right : &nodes[last].left;
  }
  return link;
}

static void insert_all (Tree *tree, BrresCause bug) {
  BrresNode *nodes = tree->nodes;
  nodes[0] = (BrresNode){ .name = nodes[0].name, .id = BRRES_ROOT_ID };
  for (guint entry = 1; entry < tree->n_nodes; entry++) {
    BrresNode *key = &nodes[entry];
    const BrresNode *rival = &nodes[*walk (nodes, key, -1, bug)];
    int id = -1;
    for (guint bit = 0; bit < 8 * MAX (key->length, rival->length); bit++) {
      gboolean has_stopped = bug == BRRES_CAUSE_LEFT_TO_RIGHT && id >= 0 && id / 8 != (int) bit / 8;
      if (!has_stopped && read_bit (key, bit, bug) != read_bit (rival, bit, bug))
        id = (int) bit;
    }
    guint16 *link = walk (nodes, key, id, bug);
    key->id = (guint16) id;
    key->left = key->right = *link;
    *(read_bit (key, key->id, bug) ? &key->right : &key->left) = *link = (guint16) entry;
  }
}

static void store (BrresNode *node, gboolean is_root, BrresCause bug) {
  BrresNode was = *node;
  if (bug == BRRES_CAUSE_ZERO_ROOT_ID && is_root)
    node->id = 0;
  if (bug == BRRES_CAUSE_NO_TREE)
    *node = (BrresNode){ was.name, was.length, .id = is_root ? was.id : 0 };
  if (bug == BRRES_CAUSE_LITTLE_ENDIAN)
    *node = (BrresNode){ was.name, was.length, GUINT16_SWAP_LE_BE (was.id),
                         GUINT16_SWAP_LE_BE (was.left), GUINT16_SWAP_LE_BE (was.right) };
  if (bug == BRRES_CAUSE_LINKS_SWAPPED && !is_root)
    *node = (BrresNode){ was.name, was.length, was.id, was.right, was.left };
  if (bug == BRRES_CAUSE_LINKS_SKIP_ROOT)
    *node =
        (BrresNode){ was.name, was.length, was.id, MAX (was.left, 1) - 1, MAX (was.right, 1) - 1 };
  if (bug == BRRES_CAUSE_CHARACTERS_FROM_ONE && !is_root)
    node->id += 8;
}

static void shuffle_rows (Tree *tree, guint32 seed) {
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  for (guint entry = tree->n_nodes - 1; entry > 1; entry--) {
    gint32 other = g_rand_int_range (random, 1, (gint32) entry);
    BrresNode row = tree->nodes[entry];
    tree->nodes[entry] = tree->nodes[other];
    tree->nodes[other] = row;
  }
}

static Tree *miswrite (guint32 seed, guint count, BrresCause bug) {
  Tree *tree = generate_names (seed, count);
  insert_all (tree, bug);
  for (guint i = 0; i < tree->n_nodes; i++)
    store (&tree->nodes[i], i == 0, bug);
  if (bug == BRRES_CAUSE_REORDERED_ROWS)
    shuffle_rows (tree, seed);
  if (bug == BRRES_CAUSE_COUNT_INCLUDES_ROOT)
    tree_add (tree, "", 0);
  return tree;
}

static void assert_always_named (BrresCause bug) {
  guint n_named = 0;
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr (Tree) tree = miswrite (seed, 8 + seed % 60, bug);
    BrresInference inference = judge (tree);
    if (inference.n_differing == 0 && bug == BRRES_CAUSE_CASE_FOLDED)
      continue; /* the letter case decides nothing among these names */
    assert_string_equal (brres_cause_name (inference.cause), brres_cause_name (bug));
    n_named++;
  }
  assert_in_range (n_named, N_SEEDS * 9 / 10, N_SEEDS);
}

TEST (every_bug_of_a_writer_is_named) {
  for (BrresCause bug = BRRES_CAUSE_ZERO_ROOT_ID; bug <= BRRES_CAUSE_REORDERED_ROWS; bug++)
    assert_always_named (bug);
  assert_always_named (BRRES_CAUSE_COUNT_INCLUDES_ROOT);
}

TEST (a_small_group_is_never_put_down_to_another_bug) {
  for (BrresCause bug = BRRES_CAUSE_ZERO_ROOT_ID; bug <= BRRES_CAUSE_LEFT_TO_RIGHT; bug++) {
    for (guint32 seed = 0; seed < N_SEEDS; seed++) {
      g_autoptr (Tree) tree = miswrite (seed, 1 + seed % 4, bug);
      BrresInference inference = judge (tree);
      assert_true (inference.cause == bug || inference.cause == BRRES_CAUSE_NONE);
      assert_true (inference.n_differing == 0 || inference.fitting & brres_cause_flag (bug));
    }
  }
}

static guint count_differing_fields (const Tree *tree) {
  g_autofree BrresNode *rebuilt = tree_copy_nodes (tree);
  assert_int_equal (brres_tree_build (rebuilt, tree->n_nodes, NULL).status, BRRES_BUILD_OK);
  guint count = 0;
  for (guint i = 0; i < tree->n_nodes; i++)
    count += (rebuilt[i].id != tree->nodes[i].id) + (rebuilt[i].left != tree->nodes[i].left) +
             (rebuilt[i].right != tree->nodes[i].right);
  return count;
}

TEST (a_name_changed_without_a_rebuild_is_found) {
  guint n_named = 0;
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr (Tree) tree = miswrite (seed, 8 + seed % 60, BRRES_CAUSE_NONE);
    g_assert (tree->n_nodes > 1);
    guint entry = 1 + seed * 7 % (tree->n_nodes - 1);
    tree_rename (tree, entry, "WaistNode", 3 + seed % 7);
    if (reference_walk (tree, &tree->nodes[entry], NULL) == entry ||
        count_differing_fields (tree) < 2)
      continue; /* the name is found anyway, or one field is all the evidence */
    BrresInference inference = judge (tree);
    assert_int_equal (inference.cause, BRRES_CAUSE_RENAMED_WITHOUT_REBUILD);
    assert_int_equal (inference.entry, entry);
    n_named++;
  }
  assert_in_range (n_named, N_SEEDS * 8 / 10, N_SEEDS);
}

TEST (a_right_tree_has_no_cause) {
  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr (Tree) tree = tree_generate (seed, seed % 40);
    reference_build (tree, NULL);
    BrresInference inference = judge (tree);
    assert_int_equal (inference.cause, BRRES_CAUSE_NONE);
    assert_int_equal (inference.fitting, 0);
    assert_int_equal (inference.n_differing, 0);
  }
}

/* Sets one field to another value: a small one, or the right one with a bit flipped. */
static void damage_one_field (Tree *tree, GRand *random) {
  BrresNode *node = &tree->nodes[g_rand_int_range (random, 0, (gint32) tree->n_nodes)];
  guint16 *fields[] = { &node->id, &node->left, &node->right };
  guint16 *field = fields[g_rand_int_range (random, 0, G_N_ELEMENTS (fields))];
  gint32 limit = field == &node->id ? 200 : (gint32) tree->n_nodes;
  for (guint16 right = *field; *field == right;)
    *field = (guint16) (g_rand_boolean (random) ? g_rand_int_range (random, 0, limit)
                                                : right ^ 1 << g_rand_int_range (random, 0, 16));
}

TEST (random_damage_to_one_field_seldom_gets_a_cause) {
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint n_caused = 0;
  for (guint32 trial = 0; trial < N_DAMAGE_TRIALS; trial++) {
    g_autoptr (Tree) tree = miswrite (trial, 1 + trial % 16, BRRES_CAUSE_NONE);
    damage_one_field (tree, random);
    BrresInference inference = judge (tree);
    assert_int_equal (inference.n_differing, 1);
    n_caused += inference.cause != BRRES_CAUSE_NONE;
  }
  print_message ("%u of %u trials got a cause\n", n_caused, N_DAMAGE_TRIALS);
  assert_in_range (n_caused, 0, N_DAMAGE_TRIALS / 100 - 1);
}

TEST (a_tree_of_random_numbers_has_no_cause) {
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  for (guint32 seed = 0; seed < 10 * N_SEEDS; seed++) {
    g_autoptr (Tree) tree = tree_generate (seed, 30);
    reference_build (tree, NULL);
    for (guint i = 0; i < 12; i++)
      damage_one_field (tree, random);
    assert_int_equal (judge (tree).cause, BRRES_CAUSE_NONE);
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_bug_of_a_writer_is_named),
    cmocka_unit_test (a_small_group_is_never_put_down_to_another_bug),
    cmocka_unit_test (a_name_changed_without_a_rebuild_is_found),
    cmocka_unit_test (a_right_tree_has_no_cause),
    cmocka_unit_test (random_damage_to_one_field_seldom_gets_a_cause),
    cmocka_unit_test (a_tree_of_random_numbers_has_no_cause),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
