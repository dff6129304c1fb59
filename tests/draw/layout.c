/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/layout/layout-private.h"
#include "support/test.h"
#include "trees.h"

static void assert_same_rect (BrresRect a, BrresRect b) {
  assert_true (brres_rect_contains (a, b) && brres_rect_contains (b, a));
}

static void assert_hit (const BrresLayout *layout, BrresPoint at, int node, int side) {
  BrresHit hit = brres_layout_hit (layout, at.x, at.y);
  assert_int_equal (hit.node, node);
  assert_int_equal (hit.side, side);
}

static GArray *list_boxes_and_tags (const BrresLayout *layout) {
  GArray *rects = g_array_new (FALSE, FALSE, sizeof (BrresRect));
  for (guint node = 0; node < layout->n_nodes; node++) {
    BrresRect box = brres_layout_get_rect (layout, node);
    g_array_append_val (rects, box);
    for (guint side = 0; side < 2; side++) {
      BrresRect tag = brres_layout_get_tag_rect (layout, node, side);
      if (brres_layout_has_tag (layout, node, side))
        g_array_append_val (rects, tag);
    }
  }
  return rects;
}

static void check_apart (const Tree *tree G_GNUC_UNUSED, const BrresLayout *layout) {
  g_autoptr (GArray) rects = list_boxes_and_tags (layout);
  for (guint i = 0; i < rects->len; i++) {
    BrresRect rect = g_array_index (rects, BrresRect, i);
    assert_true (brres_rect_contains (brres_layout_get_bounds (layout), rect));
    for (guint j = 0; j < i; j++)
      assert_false (brres_rect_touches (rect, g_array_index (rects, BrresRect, j)));
  }
}

TEST (boxes_and_tags_stay_apart_and_within_bounds) {
  for_many_layouts (check_apart);
}

static void check_edges (const Tree *tree, const BrresLayout *layout) {
  g_autoptr (GArray) rects = list_boxes_and_tags (layout);
  for (guint node = 1; node < tree->n_nodes; node++) {
    if (!brres_layout_has_parent (layout, node))
      continue;
    BrresEdge edge = brres_layout_get_edge (layout, node);
    for (guint i = 1; i < edge.n_points; i++) {
      BrresRect leg = brres_rect_between (edge.points[i - 1], edge.points[i]);
      for (guint j = 0; j < rects->len; j++)
        assert_false (brres_rect_touches (
            leg, brres_rect_grow (g_array_index (rects, BrresRect, j), -1, -1)));
    }
  }
}

TEST (edges_cross_no_box_or_tag) {
  for_many_layouts (check_edges);
}

static void check_sides (const Tree *tree, const BrresLayout *layout) {
  for (guint node = 1; node < tree->n_nodes; node++) {
    BrresRect parent = brres_layout_get_rect (layout, layout->branches[node].parent);
    BrresRect child = brres_layout_get_rect (layout, node);
    if (layout->branches[node].depth < 2)
      continue;
    bool is_right = brres_layout_side_of (layout, node) == 1;
    if (layout->kind == BRRES_LAYOUT_TREE)
      assert_true (child.y > parent.y && (is_right ? child.x > parent.x : child.x < parent.x));
    else if (is_right)
      assert_true (child.y == parent.y && child.x > parent.x);
    else
      assert_true (child.y > parent.y && child.x == parent.x);
  }
}

TEST (each_child_lies_the_way_that_its_link_points) {
  for_many_layouts (check_sides);
}

TEST (each_name_is_in_the_band_of_its_length) {
  g_autoptr (Tree) tree = tree_new_random (1, 300);
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_SIZE);
  guint n_placed = 0;
  for (guint i = 0; i < layout->bands->len; i++) {
    BrresBand band = g_array_index (layout->bands, BrresBand, i);
    for (guint node = 1; node < tree->n_nodes; node++) {
      BrresRect box = brres_layout_get_rect (layout, node);
      bool is_inside = box.y >= band.top && brres_rect_bottom (box) <= band.bottom;
      assert_int_equal (is_inside, tree->nodes[node].length == band.length);
      n_placed += is_inside;
    }
  }
  assert_int_equal (n_placed, 300);
}

static void check_tray (const Tree *tree, const BrresLayout *layout) {
  for (guint node = 1; node < tree->n_nodes; node++)
    assert_int_equal (brres_rect_contains (layout->tray, brres_layout_get_rect (layout, node)),
                      !brres_layout_has_parent (layout, node));
}

TEST (the_tray_holds_the_entries_that_no_link_goes_down_to) {
  for_many_layouts (check_tray);
}

TEST (boxes_widen_with_the_longest_name_up_to_a_cap) {
  static const guint lengths[] = { 2, 24, 100, BRRES_MAX_NAME_LENGTH };
  double widths[G_N_ELEMENTS (lengths)];
  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++) {
    g_autofree char *name = g_strnfill (lengths[i], 'x');
    g_autoptr (Tree) tree = tree_new_named (name);
    g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_TREE);
    widths[i] = brres_layout_get_rect (layout, 1).width;
  }
  assert_true (widths[0] < widths[1] && widths[1] < widths[2] && widths[2] == widths[3]);
}

static void check_hits (const Tree *tree, const BrresLayout *layout) {
  for (int node = 0; node < (int) tree->n_nodes; node++) {
    BrresRect box = brres_layout_get_rect (layout, node);
    assert_hit (layout, brres_rect_centre (box), node, -1);
    assert_hit (layout, (BrresPoint){ box.x - 1, box.y }, -1, -1);
    for (int side = 0; side < 2; side++)
      if (brres_layout_has_tag (layout, node, side))
        assert_hit (layout, brres_rect_centre (brres_layout_get_tag_rect (layout, node, side)),
                    node, side);
  }
}

TEST (a_point_hits_the_box_or_tag_under_it) {
  for_many_layouts (check_hits);
}

/* Whichever entry the arrows start from, they lead to all the others. */
static void check_reach (const Tree *tree, const BrresLayout *layout) {
  for (guint start = 1; start < tree->n_nodes; start += 7) {
    g_autofree bool *is_seen = g_new0 (bool, tree->n_nodes);
    g_autofree guint *queue = g_new (guint, tree->n_nodes);
    guint n_seen = 1;
    queue[0] = start;
    is_seen[start] = true;
    for (guint i = 0; i < n_seen; i++) {
      for (guint direction = BRRES_TOWARD_UP; direction <= BRRES_TOWARD_RIGHT; direction++) {
        guint next = brres_layout_neighbour (layout, queue[i], direction);
        if (!is_seen[next])
          queue[n_seen++] = next;
        is_seen[next] = true;
      }
    }
    assert_false (is_seen[0]);
    assert_int_equal (n_seen, tree->n_nodes - 1);
  }
}

TEST (arrows_reach_every_entry) {
  for_many_layouts (check_reach);
}

static void check_directions (const Tree *tree, const BrresLayout *layout) {
  for (guint node = 1; node < tree->n_nodes; node++) {
    BrresRect from = brres_layout_get_rect (layout, node);
    for (guint direction = BRRES_TOWARD_UP; direction <= BRRES_TOWARD_RIGHT; direction++) {
      guint next = brres_layout_neighbour (layout, node, direction);
      BrresRect to = brres_layout_get_rect (layout, next);
      const double progress[] = { from.y - to.y, to.y - from.y, from.x - to.x, to.x - from.x };
      assert_true (next == node || progress[direction] > 0);
    }
  }
}

TEST (arrows_move_the_way_that_they_point) {
  for_many_layouts (check_directions);
}

TEST (any_arrow_leads_from_the_root_to_the_top_entry) {
  g_autoptr (Tree) tree = tree_new_named ("a longest bc");
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_TREE);
  for (guint direction = BRRES_TOWARD_UP; direction <= BRRES_TOWARD_RIGHT; direction++)
    assert_int_equal (brres_layout_neighbour (layout, 0, direction), 2);
}

TEST (nodes_glide_from_their_former_places_and_new_ones_stay_put) {
  g_autoptr (Tree) before = tree_new_named ("a b");
  g_autoptr (Tree) after = tree_new_named ("new a b");
  g_autoptr (BrresLayout) previous = tree_lay_out (before, BRRES_LAYOUT_TREE);
  g_autoptr (BrresLayout) layout = tree_lay_out (after, BRRES_LAYOUT_SIZE);
  BrresRect was = brres_layout_get_rect (previous, 2);
  BrresRect final = brres_layout_get_final_rect (layout, 3);

  brres_layout_start_glide (layout, previous, (const int[]){ 0, -1, 1, 2 }, 5000, -30);
  BrresRect start = { was.x + 5000, was.y - 30, was.width, was.height };
  assert_same_rect (brres_layout_get_rect (layout, 3), start);
  assert_same_rect (brres_layout_get_rect (layout, 1), brres_layout_get_final_rect (layout, 1));
  assert_hit (layout, brres_rect_centre (start), 3, -1);

  brres_layout_glide (layout, 0.5);
  assert_true (brres_layout_get_rect (layout, 3).x == (start.x + final.x) / 2);
  brres_layout_glide (layout, 1);
  assert_same_rect (brres_layout_get_rect (layout, 3), final);
}

TEST (the_deepest_trees_are_laid_out) {
  for (guint side = 0; side < 2; side++) {
    g_autoptr (Tree) tree = tree_new_chain (BRRES_MAX_ENTRIES, side);
    for (guint kind = BRRES_LAYOUT_TREE; kind <= BRRES_LAYOUT_SIZE; kind++) {
      g_autoptr (BrresLayout) layout = tree_lay_out (tree, kind);
      assert_int_equal (layout->shape.depth, BRRES_MAX_ENTRIES);
      check_sides (tree, layout);
      assert_hit (layout, brres_rect_centre (brres_layout_get_rect (layout, BRRES_MAX_ENTRIES)),
                  BRRES_MAX_ENTRIES, -1);
    }
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (boxes_and_tags_stay_apart_and_within_bounds),
    cmocka_unit_test (edges_cross_no_box_or_tag),
    cmocka_unit_test (each_child_lies_the_way_that_its_link_points),
    cmocka_unit_test (each_name_is_in_the_band_of_its_length),
    cmocka_unit_test (the_tray_holds_the_entries_that_no_link_goes_down_to),
    cmocka_unit_test (boxes_widen_with_the_longest_name_up_to_a_cap),
    cmocka_unit_test (a_point_hits_the_box_or_tag_under_it),
    cmocka_unit_test (arrows_reach_every_entry),
    cmocka_unit_test (arrows_move_the_way_that_they_point),
    cmocka_unit_test (any_arrow_leads_from_the_root_to_the_top_entry),
    cmocka_unit_test (nodes_glide_from_their_former_places_and_new_ones_stay_put),
    cmocka_unit_test (the_deepest_trees_are_laid_out),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
