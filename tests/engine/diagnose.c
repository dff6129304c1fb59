/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Diagnosis of trees that are broken on purpose, against looking up every name. */

#include "trees.h"

#include <string.h>

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresDiagnosis, brres_diagnosis_clear)

static BrresDiagnosis diagnose (const Tree *tree) {
  BrresDiagnosis diagnosis;
  assert_true (brres_tree_diagnose (tree->nodes, tree->n_nodes, &diagnosis));
  return diagnosis;
}

/* Each entry that brute force misses is the victim of exactly one flaw, and no other entry is. */
static BrresDiagnosis diagnose_and_verify (const Tree *tree) {
  BrresDiagnosis diagnosis = diagnose (tree);
  g_autofree guint *times_blamed = g_new0 (guint, tree->n_nodes);
  guint total = 0;
  for (guint f = 0; f < diagnosis.n_flaws; f++)
    for (guint v = 0; v < diagnosis.flaws[f].n_victims; v++, total++)
      times_blamed[diagnosis.flaws[f].victims[v]]++;
  assert_int_equal (total, diagnosis.n_lost);
  for (guint entry = 1; entry < tree->n_nodes; entry++)
    assert_int_equal (times_blamed[entry],
                      reference_walk (tree, &tree->nodes[entry], NULL) != entry);
  return diagnosis;
}

static uint16_t *field_of (BrresNode *node, BrresNodeField field) {
  return field == BRRES_NODE_ID ? &node->id : field == BRRES_NODE_LEFT ? &node->left : &node->right;
}

static uint16_t choose_value (GRand *random, const Tree *tree, BrresNodeField field) {
  gint32 node = g_rand_int_range (random, 0, (gint32) tree->n_nodes);
  if (g_rand_int_range (random, 0, 6) == 0)
    return (uint16_t) g_rand_int (random);
  return (uint16_t) (field == BRRES_NODE_ID
                         ? tree->nodes[node].id + g_rand_int_range (random, -2, 3)
                         : node);
}

static BrresFlawKind kind_for (const Tree *tree, guint node, BrresNodeField field, guint n_lost) {
  if (field == BRRES_NODE_ID && node == 0)
    return BRRES_FLAW_BAD_ROOT;
  if (field != BRRES_NODE_ID && *field_of (&tree->nodes[node], field) >= tree->n_nodes)
    return BRRES_FLAW_BAD_LINK;
  if (n_lost == 0)
    return BRRES_FLAW_NOT_CANONICAL;
  return field == BRRES_NODE_ID ? BRRES_FLAW_WRONG_ID : BRRES_FLAW_WRONG_LINK;
}

static void assert_blames (Tree *tree, guint node, BrresNodeField field, uint16_t value) {
  uint16_t *stored = field_of (&tree->nodes[node], field);
  uint16_t right = *stored;
  if (value == right)
    return;
  *stored = value;
  g_auto (BrresDiagnosis) diagnosis = diagnose_and_verify (tree);
  assert_int_equal (diagnosis.n_flaws, 1);
  const BrresFlaw *flaw = &diagnosis.flaws[0];
  assert_int_equal (flaw->kind, kind_for (tree, node, field, diagnosis.n_lost));
  assert_int_equal (flaw->entry, node);
  if (flaw->kind != BRRES_FLAW_NOT_CANONICAL) {
    assert_int_equal (flaw->expected, right);
    assert_int_equal (flaw->side, field == BRRES_NODE_RIGHT);
  }
  *stored = right;
}

TEST (a_tree_made_by_insertion_has_no_flaw) {
  for (guint32 seed = 0; seed < 64; seed++) {
    g_autoptr (Tree) tree = tree_generate (seed, seed * 3);
    reference_build (tree, NULL);
    g_auto (BrresDiagnosis) diagnosis = diagnose_and_verify (tree);
    assert_int_equal (diagnosis.n_flaws, 0);
  }
}

TEST (any_one_broken_field_is_the_one_that_is_blamed) {
  for (guint32 seed = 0; seed < 128; seed++) {
    g_autoptr (Tree) tree = tree_generate (seed, 1 + seed % 37);
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    reference_build (tree, NULL);
    for (guint node = 0; node < tree->n_nodes; node++)
      for (BrresNodeField field = 0; field < BRRES_NODE_NONE; field++)
        for (guint round = 0; round < 4; round++)
          assert_blames (tree, node, field, choose_value (random, tree, field));
  }
}

static void break_something (Tree *tree, GRand *random) {
  guint node = g_rand_int_range (random, 0, (gint32) tree->n_nodes);
  BrresNodeField field = g_rand_int_range (random, 0, BRRES_NODE_NONE + 1);
  const BrresNode *other = &tree->nodes[g_rand_int_range (random, 0, (gint32) tree->n_nodes)];
  if (field != BRRES_NODE_NONE)
    *field_of (&tree->nodes[node], field) = choose_value (random, tree, field);
  else if (node > 0) /* a duplicate, an empty name, or a name cut short */
    tree_rename (tree, node, other->name, other->length / g_rand_int_range (random, 1, 3));
}

TEST (however_much_is_broken_the_lost_names_are_those_of_brute_force) {
  for (guint32 seed = 0; seed < 512; seed++) {
    g_autoptr (Tree) tree = tree_generate (seed, 1 + seed % 29);
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    reference_build (tree, NULL);
    for (guint round = 0; round < 30; round++) {
      break_something (tree, random);
      BrresDiagnosis diagnosis = diagnose_and_verify (tree);
      brres_diagnosis_clear (&diagnosis);
    }
  }
}

TEST (a_name_that_was_inserted_twice_is_blamed_for_all_that_it_cuts_off) {
  guint n_bystanders = 0;
  for (guint32 seed = 0; seed < 512; seed++) {
    g_autoptr (Tree) tree = tree_generate (seed, 30);
    guint first = 1 + seed % (tree->n_nodes / 2);
    guint second = tree->n_nodes - 1 - seed % 3;
    tree_rename (tree, second, tree->nodes[first].name, tree->nodes[first].length);
    reference_build (tree, NULL);
    g_auto (BrresDiagnosis) diagnosis = diagnose_and_verify (tree);
    assert_int_equal (diagnosis.n_flaws, 1);
    assert_int_equal (diagnosis.flaws[0].kind, BRRES_FLAW_DUPLICATE);
    assert_int_equal (diagnosis.flaws[0].entry, second);
    assert_int_equal (diagnosis.flaws[0].expected, first);
    n_bystanders += diagnosis.n_lost - 1;
  }
  assert_true (n_bystanders > 100);
}

TEST (three_entries_of_one_name_are_one_flaw) {
  g_autoptr (Tree) tree = tree_of ("Hat Sword Hat Hat");
  reference_build (tree, NULL);
  g_auto (BrresDiagnosis) diagnosis = diagnose_and_verify (tree);
  assert_int_equal (diagnosis.n_flaws, 1);
  assert_int_equal (diagnosis.flaws[0].n_twins, 3);
}

TEST (an_entry_that_was_renamed_without_a_rebuild_is_blamed_itself) {
  g_autoptr (Tree) tree = tree_of ("TShadow1 Sunshine2");
  reference_build (tree, NULL);
  tree_rename (tree, 2, "Sun", 3);
  g_auto (BrresDiagnosis) diagnosis = diagnose_and_verify (tree);
  assert_int_equal (diagnosis.n_flaws, 1);
  assert_int_equal (diagnosis.flaws[0].kind, BRRES_FLAW_WRONG_ID);
  assert_int_equal (diagnosis.flaws[0].entry, 2);
}

TEST (a_tree_that_was_never_built_is_one_flaw) {
  g_autoptr (Tree) tree = tree_generate (5, 100);
  g_auto (BrresDiagnosis) diagnosis = diagnose_and_verify (tree);
  assert_int_equal (diagnosis.n_flaws, 1);
  assert_int_equal (diagnosis.n_lost, tree->n_nodes - 1);
}

/* Walked one name at a time, this would be four thousand million steps. */
TEST (a_broken_chain_of_65535_entries_is_diagnosed) {
  for (guint n_copies = 1; n_copies <= 2; n_copies++) {
    g_autoptr (Tree) tree = tree_new ();
    tree->nodes[0].left = 1;
    for (guint entry = 1; entry <= BRRES_MAX_ENTRIES; entry++) {
      char name[16];
      tree_add (tree, name, g_snprintf (name, sizeof name, "%u", entry / n_copies));
      tree->nodes[entry].id = (uint16_t) (BRRES_ROOT_ID - entry);
      tree->nodes[entry].left = (uint16_t) (entry + 1);
    }
    g_auto (BrresDiagnosis) diagnosis = diagnose (tree);
    assert_int_equal (diagnosis.n_lost, BRRES_MAX_ENTRIES);
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_tree_made_by_insertion_has_no_flaw),
    cmocka_unit_test (any_one_broken_field_is_the_one_that_is_blamed),
    cmocka_unit_test (however_much_is_broken_the_lost_names_are_those_of_brute_force),
    cmocka_unit_test (a_name_that_was_inserted_twice_is_blamed_for_all_that_it_cuts_off),
    cmocka_unit_test (three_entries_of_one_name_are_one_flaw),
    cmocka_unit_test (an_entry_that_was_renamed_without_a_rebuild_is_blamed_itself),
    cmocka_unit_test (a_tree_that_was_never_built_is_one_flaw),
    cmocka_unit_test (a_broken_chain_of_65535_entries_is_diagnosed),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
