/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/test.h"
#include "trees.h"

static guint count_drawn (Tree *tree) {
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_SIZE, BRRES_FORM_LINE);
  return tree->n_nodes - 1 - layout->n_folded;
}

static bool is_drawn (Tree *tree, guint entry) {
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_SIZE, BRRES_FORM_LINE);
  return brres_layout_draws (layout, entry);
}

static bool hangs_from (const BrresFolds *folds, guint entry, guint top) {
  while (entry != 0 && entry != top)
    entry = folds->branches[entry].parent;
  return entry == top;
}

static void check_census (const Tree *tree, const BrresLayout *layout) {
  g_autofree guint8 *marks = tree_mark_lost (tree);
  g_autofree guint *n_entries = g_new0 (guint, layout->n_boxes);
  g_autofree guint *n_lost = g_new0 (guint, layout->n_boxes);
  for (guint entry = 0; entry < tree->n_nodes; entry++) {
    int index = layout->box_of[entry];
    assert_in_range (index, 0, layout->n_boxes - 1);
    const BrresBox *box = &layout->boxes[index];
    if (box->kind != BRRES_BOX_CHIP)
      assert_int_equal (box->node, entry);
    else if (box->parent >= 0)
      assert_true (hangs_from (layout->folds, entry, box->node));
    else
      assert_true (brres_folds_is_stray (layout->folds, entry));
    n_entries[index]++;
    n_lost[index] += marks[entry] != 0;
  }
  guint n_folded = 0;
  for (guint i = 0; i < layout->n_boxes; i++) {
    bool is_chip = layout->boxes[i].kind == BRRES_BOX_CHIP;
    assert_int_equal (n_entries[i], is_chip ? layout->boxes[i].count : 1);
    assert_int_equal (layout->boxes[i].n_lost, is_chip ? n_lost[i] : 0);
    n_folded += layout->boxes[i].count;
  }
  assert_int_equal (layout->n_folded, n_folded);
}

TEST (every_entry_is_drawn_or_counted_in_exactly_one_chip) {
  for_many_layouts (check_census);
}

static void check_reveal (Tree *tree) {
  for (guint entry = 1; entry < tree->n_nodes; entry += 5) {
    brres_folds_fold_up_to (tree_get_folds (tree), BRRES_MAX_ENTRIES);
    bool was_drawn = is_drawn (tree, entry);
    guint n_before = count_drawn (tree);
    assert_int_equal (brres_folds_reveal (tree->folds, entry), !was_drawn);
    assert_true (is_drawn (tree, entry));
    /* Its path, and at most one leaf beside each node of that or two below the last. */
    assert_true (count_drawn (tree) <= n_before + 2U * tree->folds->branches[entry].depth + 1);
  }
}

TEST (revealing_an_entry_unfolds_only_its_path) {
  for_many_trees (check_reveal);
}

TEST (folding_again_takes_the_branch_above_until_none_is_left) {
  g_autoptr (Tree) tree = tree_new_chain (4, 0);
  BrresFolds *folds = tree_get_folds (tree);
  for (guint top = 3; top > 0; top--) { /* entry 4 is a leaf, which never folds alone */
    assert_int_equal (brres_folds_fold (folds, 4), top);
    assert_int_equal (count_drawn (tree), top - 1);
  }
  assert_int_equal (brres_folds_fold (folds, 4), 0);
}

TEST (a_small_branch_unfolds_whole_and_a_large_one_in_parts) {
  g_autoptr (Tree) small = tree_new_random (1, 12);
  g_autoptr (Tree) large = tree_new_random (1, 500);
  brres_folds_fold_up_to (tree_get_folds (small), BRRES_MAX_ENTRIES);
  brres_folds_unfold (small->folds, small->nodes[0].left);
  assert_int_equal (count_drawn (small), 12);

  brres_folds_fold_up_to (tree_get_folds (large), BRRES_MAX_ENTRIES);
  for (guint n_drawn = 0; n_drawn < 500; n_drawn = count_drawn (large)) {
    brres_folds_unfold (large->folds, large->nodes[0].left);
    assert_in_range (count_drawn (large), n_drawn + 1, n_drawn + 48);
  }
}

TEST (after_an_edit_what_was_drawn_is_still_drawn_and_so_is_a_new_entry) {
  g_autoptr (Tree) before = tree_new_random (2, 200);
  g_autoptr (Tree) after = tree_new_random (2, 201);
  int former[202];
  for (int node = 0; node < 202; node++)
    former[node] = node < 201 ? node : -1;
  brres_folds_fold_up_to (tree_get_folds (before), 20);
  brres_folds_carry (tree_get_folds (after), before->folds, former);
  for (guint entry = 1; entry <= 200; entry++)
    assert_true (is_drawn (after, entry) || !is_drawn (before, entry));
  assert_true (is_drawn (after, 201));
  assert_in_range (count_drawn (after), count_drawn (before) + 1, count_drawn (before) + 16);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_entry_is_drawn_or_counted_in_exactly_one_chip),
    cmocka_unit_test (revealing_an_entry_unfolds_only_its_path),
    cmocka_unit_test (folding_again_takes_the_branch_above_until_none_is_left),
    cmocka_unit_test (a_small_branch_unfolds_whole_and_a_large_one_in_parts),
    cmocka_unit_test (after_an_edit_what_was_drawn_is_still_drawn_and_so_is_a_new_entry),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
