/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/layout/measure.h"
#include "support/test.h"
#include "trees.h"

static void assert_same_rect (BrresRect a, BrresRect b) {
  assert_true (brres_rect_contains (a, b) && brres_rect_contains (b, a));
}

static void assert_hit (const BrresLayout *layout, BrresRect rect, guint box, BrresPartOfBox part) {
  BrresHit hit = brres_layout_hit (layout, brres_rect_centre (rect));
  assert_int_equal (hit.box, box);
  assert_int_equal (hit.part, part);
}

static bool is_on (BrresRect rect, BrresPoint point) {
  return brres_rect_touches (rect, brres_rect_between (point, point));
}

static void check_apart (const Tree *tree G_GNUC_UNUSED, const BrresLayout *layout) {
  assert_apart (layout);
}

TEST (boxes_and_tags_stay_apart_and_within_bounds) {
  for_many_layouts (check_apart);
}

static void check_edges (const Tree *tree G_GNUC_UNUSED, const BrresLayout *layout) {
  for (guint box = 1; box < layout->n_linked; box++) {
    BrresEdge edge = brres_layout_get_edge (layout, box);
    assert_true (is_on (layout->boxes[layout->boxes[box].parent].rect, edge.points[0]));
    assert_true (is_on (layout->boxes[box].rect, edge.points[edge.n_points - 1]));
    assert_clear_of_boxes (layout, edge.points, edge.n_points);
  }
}

TEST (an_edge_joins_its_two_boxes_and_crosses_no_other) {
  for_many_layouts (check_edges);
}

static void check_arrows (const Tree *tree, const BrresLayout *layout) {
  for (guint box = 0; box < layout->n_boxes; box++) {
    for (guint side = 0; side < 2; side++) {
      if (!brres_layout_has_back_link (layout, box, side))
        continue;
      guint target = brres_node_link (&tree->nodes[layout->boxes[box].node], side);
      g_autoptr (GArray) route = brres_layout_route_back_link (layout, box, side);
      const BrresPoint *points = (const BrresPoint *) route->data;
      assert_int_equal (route->len == 0, target >= tree->n_nodes);
      if (route->len == 0)
        continue;
      assert_true (is_on (brres_layout_get_footprint (layout, box), points[0]));
      assert_true (is_on (layout->boxes[layout->box_of[target]].rect, points[route->len - 1]));
      assert_clear_of_boxes (layout, points, route->len);
    }
  }
}

TEST (the_arrow_of_a_back_link_reaches_its_target_and_passes_behind_no_box) {
  for_many_layouts (check_arrows);
}

TEST (a_back_link_says_where_it_goes) {
  g_autoptr (Tree) tree = tree_new_named ("b a");
  tree->nodes[2].right = 9;
  const BrresFolds *folds = tree_get_folds (tree);
  assert_string_equal (brres_link_get_words (folds, 1, 0), "0 → root: no name");
  assert_string_equal (brres_link_get_words (folds, 1, 1), "1 → down to ");
  assert_string_equal (brres_link_get_words (folds, 2, 0), "0 → check ");
  assert_string_equal (brres_link_get_words (folds, 2, 1), "1 → no entry ");
}

static void check_sides (const Tree *tree G_GNUC_UNUSED, const BrresLayout *layout) {
  for (guint i = 1; i < layout->n_linked; i++) {
    const BrresBox *box = &layout->boxes[i];
    const BrresBox *parent = &layout->boxes[box->parent];
    BrresEdge edge = brres_layout_get_edge (layout, i);
    if (parent->kind == BRRES_BOX_ROOT)
      continue;
    if (layout->style.kind == BRRES_LAYOUT_TREE) {
      assert_true (box->row > parent->row);
      assert_int_equal (edge.points[0].x > brres_rect_centre (parent->rect).x, box->side);
    } else if (box->side == 1) {
      assert_true (box->row == parent->row && box->rect.x > parent->rect.x);
    } else {
      assert_true (box->row > parent->row && box->rect.x == parent->rect.x);
    }
  }
}

TEST (each_edge_leaves_the_way_that_its_link_points) {
  for_many_layouts (check_sides);
}

TEST (top_down_the_leaves_do_not_all_stand_side_by_side) {
  g_autoptr (Tree) tree = tree_new_random (1, 100);
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_TREE, BRRES_FORM_LINE);
  double row_of_leaves = 0;
  for (guint i = 1; i < layout->n_boxes; i++)
    if (layout->folds->n_entries[layout->boxes[i].node] == 1)
      row_of_leaves += layout->boxes[i].rect.width + BRRES_BOX_GAP;
  assert_true (layout->bounds.width < row_of_leaves / 2);
}

TEST (each_name_is_in_the_band_of_its_length) {
  g_autoptr (Tree) tree = tree_new_random (1, 300);
  for (BrresNodeForm form = BRRES_FORM_CARD; form <= BRRES_FORM_TIGHT; form++) {
    g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_SIZE, form);
    guint n_placed = 0;
    for (guint i = 0; i < layout->bands->len; i++) {
      BrresBand band = g_array_index (layout->bands, BrresBand, i);
      for (guint node = 1; node < tree->n_nodes; node++) {
        BrresRect box = layout->boxes[layout->box_of[node]].rect;
        bool is_inside = box.y >= band.top && brres_rect_bottom (box) <= band.bottom;
        assert_int_equal (is_inside, tree->nodes[node].length == band.length);
        n_placed += is_inside;
      }
    }
    assert_int_equal (n_placed, 300);
  }
}

static void check_tray (const Tree *tree, const BrresLayout *layout) {
  for (guint node = 1; node < tree->n_nodes; node++)
    assert_int_equal (brres_rect_contains (layout->tray, layout->boxes[layout->box_of[node]].rect),
                      brres_folds_is_stray (layout->folds, node));
}

TEST (the_tray_holds_the_entries_that_no_link_goes_down_to) {
  for_many_layouts (check_tray);
}

TEST (a_box_widens_with_its_name_up_to_a_cap) {
  static const guint lengths[] = { 2, 24, 200, 1000 };
  double widths[G_N_ELEMENTS (lengths)];
  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++) {
    g_autofree char *name = g_strnfill (lengths[i], 'x');
    g_autoptr (Tree) tree = tree_new_named (name);
    g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_TREE, BRRES_FORM_LINE);
    widths[i] = layout->boxes[1].rect.width;
  }
  assert_true (widths[0] < widths[1] && widths[1] < widths[2] && widths[2] == widths[3]);
}

TEST (comparing_names_the_fields_that_differ_and_makes_room_for_them) {
  g_autoptr (Tree) tree = tree_new_named ("b a");
  g_autoptr (Tree) rebuilt = tree_new_named ("b a");
  tree->nodes[2].id = 0;
  tree->nodes[2].right = 0;
  BrresStyle style = { BRRES_LAYOUT_TREE, BRRES_FORM_LINE, rebuilt->nodes };
  BrresDifference difference = brres_difference_describe (tree_get_folds (tree), style, 2);
  assert_string_equal (difference.stored, "✗ id 0, 1→0");
  assert_string_equal (difference.rebuilt, "✓ id 1, 1→1");
  g_autoptr (BrresLayout) compared = brres_layout_new (tree->folds, style);
  g_autoptr (BrresLayout) plain = tree_lay_out (tree, style.kind, style.form);
  assert_true (compared->boxes[1].rect.width == plain->boxes[1].rect.width);
  assert_true (compared->boxes[2].rect.width == plain->boxes[2].rect.width + 12 * BRRES_CELL);
}

static void check_hits (const Tree *tree G_GNUC_UNUSED, const BrresLayout *layout) {
  for (guint box = 0; box < layout->n_boxes; box += 3) {
    assert_hit (layout, layout->boxes[box].rect, box, BRRES_PART_OF_BOX_BODY);
    if (brres_layout_has_knob (layout, box))
      assert_hit (layout, brres_layout_get_knob (layout, box), box, BRRES_PART_OF_BOX_KNOB);
    for (guint side = 0; side < 2; side++)
      if (brres_layout_has_tag (layout, box, side))
        assert_hit (layout, brres_layout_get_tag (layout, box, side), box, side);
  }
  assert_int_equal (brres_layout_hit (layout, (BrresPoint){ 0, layout->bounds.y - 1 }).box, -1);
}

TEST (a_point_hits_the_box_tag_or_knob_under_it) {
  for_many_layouts (check_hits);
}

/* Whichever box the arrow keys start from, they lead to all the others. */
static void check_reach (const Tree *tree G_GNUC_UNUSED, const BrresLayout *layout) {
  for (guint start = 1; start < layout->n_boxes; start += 23) {
    g_autofree bool *is_seen = g_new0 (bool, layout->n_boxes);
    g_autofree guint *queue = g_new (guint, layout->n_boxes);
    guint n_seen = 1;
    queue[0] = start;
    is_seen[start] = true;
    for (guint i = 0; i < n_seen; i++) {
      for (guint direction = BRRES_TOWARD_UP; direction <= BRRES_TOWARD_RIGHT; direction++) {
        int next =
            layout
                ->box_of[brres_layout_neighbour (layout, layout->boxes[queue[i]].node, direction)];
        if (!is_seen[next])
          queue[n_seen++] = next;
        is_seen[next] = true;
      }
    }
    assert_false (is_seen[0]);
    assert_int_equal (n_seen, layout->n_boxes - 1);
  }
}

TEST (the_arrow_keys_reach_every_node_and_chip) {
  for_many_layouts (check_reach);
}

static void check_directions (const Tree *tree G_GNUC_UNUSED, const BrresLayout *layout) {
  for (const BrresBox *from = layout->boxes + 1; from < layout->boxes + layout->n_boxes; from++) {
    for (guint direction = BRRES_TOWARD_UP; direction <= BRRES_TOWARD_RIGHT; direction++) {
      const BrresBox *to =
          &layout->boxes[layout->box_of[brres_layout_neighbour (layout, from->node, direction)]];
      bool is_child = to->parent == from - layout->boxes;
      const bool goes_that_way[] = {
        [BRRES_TOWARD_UP] = to->row<from->row, [BRRES_TOWARD_DOWN] = to->row> from->row,
        [BRRES_TOWARD_LEFT] = is_child ? to->side == 0 : to->rect.x < from->rect.x,
        [BRRES_TOWARD_RIGHT] = is_child ? to->side == 1 : to->rect.x > from->rect.x,
      };
      assert_true (to == from || goes_that_way[direction]);
    }
  }
}

TEST (the_arrow_keys_move_the_way_that_they_point) {
  for_many_layouts (check_directions);
}

TEST (any_arrow_key_leads_from_the_root_to_the_top_entry) {
  g_autoptr (Tree) tree = tree_new_named ("a longest bc");
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_TREE, BRRES_FORM_CARD);
  for (guint direction = BRRES_TOWARD_UP; direction <= BRRES_TOWARD_RIGHT; direction++)
    assert_int_equal (brres_layout_neighbour (layout, 0, direction), 2);
}

TEST (boxes_glide_from_their_former_places_and_new_ones_stay_put) {
  g_autoptr (Tree) before = tree_new_named ("a b");
  g_autoptr (Tree) after = tree_new_named ("new a b");
  g_autoptr (BrresLayout) previous = tree_lay_out (before, BRRES_LAYOUT_TREE, BRRES_FORM_CARD);
  g_autoptr (BrresLayout) layout = tree_lay_out (after, BRRES_LAYOUT_SIZE, BRRES_FORM_CARD);
  guint moved = layout->box_of[3];
  guint added = layout->box_of[1];
  BrresRect was = previous->boxes[previous->box_of[2]].rect;
  BrresRect final = layout->boxes[moved].rect;

  assert_true (brres_layout_start_glide (layout, previous, (const int[]){ 0, -1, 1, 2 }, 2,
                                         (BrresPoint){ 5000, -30 }));
  BrresRect start = { 2 * was.x + 5000, 2 * was.y - 30, final.width, final.height };
  assert_same_rect (brres_layout_get_rect (layout, moved), start);
  assert_same_rect (brres_layout_get_rect (layout, added), layout->boxes[added].rect);
  assert_hit (layout, start, moved, BRRES_PART_OF_BOX_BODY);

  brres_layout_glide (layout, 0.5);
  assert_true (brres_layout_get_rect (layout, moved).x == (start.x + final.x) / 2);
  brres_layout_glide (layout, 1);
  assert_same_rect (brres_layout_get_rect (layout, moved), final);
}

TEST (the_deepest_trees_are_laid_out) {
  for (guint side = 0; side < 2; side++) {
    g_autoptr (Tree) tree = tree_new_chain (BRRES_MAX_ENTRIES, side);
    for (guint kind = BRRES_LAYOUT_TREE; kind <= BRRES_LAYOUT_SIZE; kind++) {
      g_autoptr (BrresLayout) layout = tree_lay_out (tree, kind, BRRES_FORM_LINE);
      assert_int_equal (layout->n_linked, BRRES_MAX_ENTRIES + 1);
      check_sides (tree, layout);
      assert_hit (layout, layout->boxes[BRRES_MAX_ENTRIES].rect, BRRES_MAX_ENTRIES,
                  BRRES_PART_OF_BOX_BODY);
    }
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (boxes_and_tags_stay_apart_and_within_bounds),
    cmocka_unit_test (an_edge_joins_its_two_boxes_and_crosses_no_other),
    cmocka_unit_test (the_arrow_of_a_back_link_reaches_its_target_and_passes_behind_no_box),
    cmocka_unit_test (a_back_link_says_where_it_goes),
    cmocka_unit_test (each_edge_leaves_the_way_that_its_link_points),
    cmocka_unit_test (top_down_the_leaves_do_not_all_stand_side_by_side),
    cmocka_unit_test (each_name_is_in_the_band_of_its_length),
    cmocka_unit_test (the_tray_holds_the_entries_that_no_link_goes_down_to),
    cmocka_unit_test (a_box_widens_with_its_name_up_to_a_cap),
    cmocka_unit_test (comparing_names_the_fields_that_differ_and_makes_room_for_them),
    cmocka_unit_test (a_point_hits_the_box_tag_or_knob_under_it),
    cmocka_unit_test (the_arrow_keys_reach_every_node_and_chip),
    cmocka_unit_test (the_arrow_keys_move_the_way_that_they_point),
    cmocka_unit_test (any_arrow_key_leads_from_the_root_to_the_top_entry),
    cmocka_unit_test (boxes_glide_from_their_former_places_and_new_ones_stay_put),
    cmocka_unit_test (the_deepest_trees_are_laid_out),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
