/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/layout/projection.h"
#include "draw/paint/paint.h"
#include "support/test.h"
#include "trees.h"

#include <math.h>

#define assert_near(a, b) assert_true (fabs ((a) - (b)) < 1e-4)

static const BrresViewport plain_view = { .zoom = 1, .width = 800, .height = 600 };

static bool shows (const BrresViewport *viewport, BrresRect pixels) {
  return brres_rect_contains (brres_viewport_get_area (viewport), pixels);
}

static void check_fit (const Tree *tree, const BrresLayout *layout) {
  BrresViewport viewport = plain_view;
  brres_viewport_fit (&viewport, brres_layout_get_bounds (layout));
  assert_true (viewport.zoom <= 1);
  assert_true (brres_minimap_get_rect (layout, &viewport).width == 0);
  for (guint node = 0; node < tree->n_nodes; node++) {
    BrresRect box = brres_viewport_locate (&viewport, layout, node);
    BrresPoint centre = brres_rect_centre (box);
    assert_true (shows (&viewport, box));
    assert_int_equal (brres_viewport_hit (&viewport, layout, centre.x, centre.y).node, node);
  }
}

TEST (fitting_shows_every_node_where_a_click_finds_it) {
  for_many_layouts (check_fit);
}

static void check_start (const Tree *tree G_GNUC_UNUSED, const BrresLayout *layout) {
  BrresViewport viewport = plain_view;
  brres_viewport_start (&viewport, layout);
  assert_int_equal (brres_detail_at (viewport.zoom), BRRES_DETAIL_FULL);
  assert_true (shows (&viewport, brres_viewport_locate (&viewport, layout, 0)));
}

TEST (a_tree_first_appears_readable_and_with_its_root) {
  for_many_layouts (check_start);
}

TEST (a_long_thin_tree_is_stretched_from_afar) {
  g_autoptr (Tree) tree = tree_new_random (1, 5000);
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_TREE);
  BrresRect bounds = brres_layout_get_bounds (layout);
  BrresViewport viewport = plain_view;
  brres_viewport_fit (&viewport, bounds);
  BrresProjection projection = brres_projection_for_view (&viewport, bounds);
  assert_true (bounds.height * viewport.zoom < 10);
  assert_true (brres_project (&projection, bounds).height > 200);
}

TEST (zooming_keeps_the_node_under_the_pointer_still) {
  g_autoptr (Tree) tree = tree_new_random (2, 2000);
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_TREE);
  BrresRect bounds = brres_layout_get_bounds (layout);
  BrresViewport viewport = plain_view;
  brres_viewport_fit (&viewport, bounds);
  BrresPoint pointer = brres_rect_centre (brres_viewport_locate (&viewport, layout, 77));
  while (viewport.zoom < BRRES_MAX_ZOOM) {
    brres_viewport_zoom_at (&viewport, viewport.zoom * 1.5, pointer.x, pointer.y, bounds);
    BrresPoint now = brres_rect_centre (brres_viewport_locate (&viewport, layout, 77));
    assert_near (now.x, pointer.x);
    assert_near (now.y, pointer.y);
  }
}

TEST (zooming_stops_at_both_ends) {
  BrresRect bounds = { 0, 0, 8000, 6000 };
  BrresViewport viewport = plain_view;
  brres_viewport_fit (&viewport, bounds);
  double fitting = viewport.zoom;
  brres_viewport_zoom_at (&viewport, 100, 0, 0, bounds);
  assert_near (viewport.zoom, BRRES_MAX_ZOOM);
  brres_viewport_zoom_at (&viewport, 0, 0, 0, bounds);
  assert_true (viewport.zoom < fitting && viewport.zoom > fitting / 4);
}

TEST (revealing_pans_only_as_far_as_it_must) {
  BrresViewport viewport = plain_view;
  brres_viewport_reveal (&viewport, (BrresRect){ 300, 300, 100, 50 });
  assert_true (viewport.x == 0 && viewport.y == 0);

  BrresRect far = { 5000, 300, 100, 50 };
  brres_viewport_reveal (&viewport, far);
  BrresRect shown = brres_viewport_to_pixels (&viewport, far);
  assert_true (shows (&viewport, shown) && shown.x > 600 && viewport.y == 0);
}

TEST (revealing_what_is_too_large_shows_its_start) {
  BrresViewport viewport = plain_view;
  brres_viewport_reveal (&viewport, (BrresRect){ 2000, -3000, 900, 900 });
  assert_near (viewport.x, 2000);
  assert_near (viewport.y, -3000);
}

TEST (clamping_brings_back_only_a_tree_that_is_leaving) {
  BrresRect bounds = { 0, 0, 2000, 2000 };
  BrresViewport viewport = plain_view;
  brres_viewport_clamp (&viewport, bounds);
  assert_true (viewport.x == 0 && viewport.y == 0);

  brres_viewport_centre (&viewport, 1e7, -1e7);
  brres_viewport_clamp (&viewport, bounds);
  assert_true (
      shows (&viewport, brres_viewport_to_pixels (&viewport, (BrresRect){ 1950, 0, 50, 50 })));
}

TEST (the_middle_of_the_minimap_leads_to_the_middle_of_the_tree) {
  g_autoptr (Tree) tree = tree_new_random (3, 200);
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_SIZE);
  BrresViewport viewport = plain_view;
  BrresRect map = brres_minimap_get_rect (layout, &viewport);
  assert_true (map.width > 0 && shows (&viewport, map));

  brres_minimap_go_to (layout, &viewport, brres_rect_centre (map).x, brres_rect_centre (map).y);
  BrresPoint middle =
      brres_rect_centre (brres_viewport_to_pixels (&viewport, brres_layout_get_bounds (layout)));
  assert_near (middle.x, viewport.width / 2);
  assert_near (middle.y, viewport.height / 2);
}

TEST (a_view_with_no_size_yet_keeps_a_usable_zoom) {
  g_autoptr (Tree) tree = tree_new_random (4, 10);
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_TREE);
  BrresViewport viewport = { 0 };
  brres_viewport_fit (&viewport, brres_layout_get_bounds (layout));
  assert_true (viewport.zoom > 0 && isfinite (viewport.x) && isfinite (viewport.y));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (fitting_shows_every_node_where_a_click_finds_it),
    cmocka_unit_test (a_tree_first_appears_readable_and_with_its_root),
    cmocka_unit_test (a_long_thin_tree_is_stretched_from_afar),
    cmocka_unit_test (zooming_keeps_the_node_under_the_pointer_still),
    cmocka_unit_test (zooming_stops_at_both_ends),
    cmocka_unit_test (revealing_pans_only_as_far_as_it_must),
    cmocka_unit_test (revealing_what_is_too_large_shows_its_start),
    cmocka_unit_test (clamping_brings_back_only_a_tree_that_is_leaving),
    cmocka_unit_test (the_middle_of_the_minimap_leads_to_the_middle_of_the_tree),
    cmocka_unit_test (a_view_with_no_size_yet_keeps_a_usable_zoom),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
