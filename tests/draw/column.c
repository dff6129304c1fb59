/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/layout/column.h"
#include "support/test.h"
#include "trees.h"

static BrresLayout *lay_out (Tree *tree, const BrresTrace *trace, const char *key, double width) {
  return brres_layout_new_column (tree_get_folds (tree),
                                  (BrresTracing){ .trace = trace, .key = key }, width, 500);
}

static void check_position (Tree *tree, const BrresTrace *trace, const char *key, double width) {
  g_autoptr (BrresLayout) layout = lay_out (tree, trace, key, width);
  assert_apart (layout);
  guint n_steps = MIN (trace->position, trace->lookup.n_steps);
  guint n_ruled_out = 0;
  for (guint i = 1; i < layout->n_boxes; i++) {
    const BrresBox *box = &layout->boxes[i];
    BrresEdge edge = brres_layout_get_edge (layout, i);
    assert_clear_of_boxes (layout, edge.points, edge.n_points);
    if (box->kind != BRRES_BOX_NODE)
      continue;
    assert_int_equal (box->node, trace->steps[box->row - 1].node);
    assert_true (box->rect.x == layout->boxes[0].rect.x);
    assert_true (layout->column->names_left[box->row] <= layout->column->names_left[box->row - 1]);
    n_ruled_out += box[1].row == box->row && box[1].kind == BRRES_BOX_CHIP ? box[1].count : 0;
  }
  assert_int_equal (layout->column->has_branches, width >= 600);
  assert_int_equal (layout->n_boxes, (width >= 600 ? 2 : 1) * n_steps + 2);
  assert_true (n_ruled_out + layout->column->names_left[n_steps] <= layout->column->names_left[0]);
  assert_int_equal (layout->boxes[layout->n_boxes - 1].kind == BRRES_BOX_VERDICT,
                    trace->position > n_steps);
  assert_true (width < 400 || layout->bounds.width <= width);
  assert_true (n_steps > 20 || layout->bounds.height <= 500);
}

static void check_traces (Tree *tree) {
  static const double widths[] = { 300, 420, 600, 900, 1200 };
  for (guint entry = 0; entry < tree->n_nodes; entry += 9) {
    const char *key = tree->nodes[entry].name;
    BrresTrace trace = tree_trace (tree, key);
    for (trace.position = 0; trace.position <= trace.lookup.n_steps + 1; trace.position++)
      check_position (tree, &trace, key, widths[entry % G_N_ELEMENTS (widths)]);
  }
}

TEST (a_column_has_a_row_for_each_step_so_far_and_fits_its_room) {
  for_many_trees (check_traces);
}

TEST (the_names_left_are_those_that_agree_with_the_key_in_every_test_so_far) {
  g_autoptr (Tree) tree = tree_new_random (1, 717);
  bool ruled_out[718];
  for (guint entry = 1; entry <= 717; entry += 31) {
    BrresTrace trace = tree_trace (tree, tree->nodes[entry].name);
    g_autoptr (BrresLayout) layout = lay_out (tree, &trace, tree->nodes[entry].name, 1000);
    for (guint row = 0; row <= trace.lookup.n_steps; row++) {
      brres_tree_rule_out (tree->nodes, tree->n_nodes, trace.steps, row, ruled_out);
      guint n_left = 0;
      for (guint other = 1; other <= 717; other++)
        n_left += !ruled_out[other];
      assert_int_equal (layout->column->names_left[row], n_left);
    }
    assert_int_equal (layout->column->names_left[trace.lookup.n_steps], 1);
  }
}

TEST (the_link_that_ends_the_walk_has_an_arrow_beside_the_nodes) {
  g_autoptr (Tree) tree = tree_new_random (2, 100);
  for (guint entry = 1; entry <= 100; entry++) {
    BrresTrace trace = tree_trace (tree, tree->nodes[entry].name);
    BrresStep last = trace.steps[trace.lookup.n_steps - 1];
    g_autoptr (BrresLayout) layout = lay_out (tree, &trace, tree->nodes[entry].name, 1000);
    g_autoptr (GArray) route =
        brres_layout_route_back_link (layout, layout->box_of[last.node], last.value);
    assert_int_equal (route->len, 4);
    assert_clear_of_boxes (layout, (const BrresPoint *) route->data, route->len);
  }
}

TEST (a_hidden_turn_has_no_branch_no_count_and_nothing_below_it) {
  g_autoptr (Tree) tree = tree_new_random (3, 100);
  BrresTrace trace = tree_trace (tree, tree->nodes[50].name);
  trace.position = 3;
  trace.hides_turn = true;
  g_autoptr (BrresLayout) layout = lay_out (tree, &trace, tree->nodes[50].name, 1000);
  assert_int_equal (layout->column->n_counted, 3);
  assert_int_equal (layout->n_boxes, 6);
  assert_int_equal (layout->boxes[5].kind, BRRES_BOX_NODE);
  assert_int_equal (layout->boxes[5].node, trace.steps[2].node);
}

TEST (the_arrow_keys_go_from_step_to_step_and_left_to_the_branch_not_taken) {
  g_autoptr (Tree) tree = tree_new_random (3, 100);
  BrresTrace trace = tree_trace (tree, tree->nodes[50].name);
  g_autoptr (BrresLayout) layout = lay_out (tree, &trace, tree->nodes[50].name, 1000);
  guint node = 0;
  for (guint i = 0; i < trace.lookup.n_steps; i++) {
    guint next = brres_layout_neighbour (layout, node, BRRES_TOWARD_DOWN);
    assert_int_equal (next, trace.steps[i].node);
    assert_int_equal (brres_layout_neighbour (layout, next, BRRES_TOWARD_UP), i ? node : next);
    guint not_taken = brres_folds_get_child (tree->folds, next, !trace.steps[i].value);
    assert_int_equal (brres_layout_neighbour (layout, next, BRRES_TOWARD_LEFT),
                      not_taken ? not_taken : next);
    node = next;
  }
  assert_int_equal (brres_layout_neighbour (layout, node, BRRES_TOWARD_DOWN), node);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_column_has_a_row_for_each_step_so_far_and_fits_its_room),
    cmocka_unit_test (the_names_left_are_those_that_agree_with_the_key_in_every_test_so_far),
    cmocka_unit_test (the_link_that_ends_the_walk_has_an_arrow_beside_the_nodes),
    cmocka_unit_test (a_hidden_turn_has_no_branch_no_count_and_nothing_below_it),
    cmocka_unit_test (the_arrow_keys_go_from_step_to_step_and_left_to_the_branch_not_taken),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
