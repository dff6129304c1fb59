/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/viewport/viewport.h"
#include "support/test.h"
#include "trees.h"

#include <math.h>

#define assert_near(a, b) assert_true (fabs ((a) - (b)) < 1e-4)

static const BrresViewport plain_view = { .scale = 1, .width = 800, .height = 600 };
static const BrresRect large = { 0, 0, 8000, 6000 };

TEST (no_zoom_makes_text_smaller_than_at_scale_one) {
  for (guint percent = 1; percent <= 400; percent++)
    assert_true (brres_zoom_get_scale (percent / 100.0) >= 1);
  assert_int_equal (brres_zoom_get_form (1), BRRES_FORM_CARD);
  assert_int_equal (brres_zoom_get_form (0.8), BRRES_FORM_LINE);
  assert_int_equal (brres_zoom_get_form (0.5), BRRES_FORM_TIGHT);
}

static void check_start (const Tree *tree G_GNUC_UNUSED, const BrresLayout *layout) {
  BrresViewport viewport = plain_view;
  brres_viewport_start (&viewport, layout);
  BrresRect room = brres_viewport_get_room (&viewport);
  assert_true (brres_viewport_shows (&viewport, layout->boxes[0].rect));
  if (layout->bounds.width <= room.width && layout->bounds.height <= room.height)
    assert_true (brres_viewport_shows (&viewport, layout->bounds));
}

TEST (a_picture_first_appears_whole_or_else_with_its_root) {
  for_many_layouts (check_start);
}

TEST (what_is_under_the_legend_is_not_in_view) {
  assert_false (
      brres_viewport_shows (&plain_view, (BrresRect){ 0, BRRES_LEGEND_HEIGHT - 1, 9, 9 }));
  assert_true (brres_viewport_shows (&plain_view, (BrresRect){ 0, BRRES_LEGEND_HEIGHT, 9, 9 }));
}

TEST (a_point_that_is_put_at_a_pixel_is_found_there) {
  BrresViewport viewport = plain_view;
  viewport.scale = 2.5;
  brres_viewport_put (&viewport, (BrresPoint){ -70, 900 }, (BrresPoint){ 30, 40 });
  BrresPoint found = brres_viewport_to_layout (&viewport, (BrresPoint){ 30, 40 });
  assert_near (found.x, -70);
  assert_near (found.y, 900);
}

TEST (revealing_pans_only_as_far_as_it_must_and_centres_what_is_far_away) {
  BrresViewport viewport = plain_view;
  brres_viewport_reveal (&viewport, (BrresRect){ 300, 300, 100, 50 });
  assert_true (viewport.x == 0 && viewport.y == 0);

  BrresRect near = { 800, 300, 100, 50 };
  brres_viewport_reveal (&viewport, near);
  assert_true (brres_viewport_shows (&viewport, near) && viewport.x < 200 && viewport.y == 0);

  BrresRect far = { 5000, 300, 100, 50 };
  brres_viewport_reveal (&viewport, far);
  assert_near (brres_rect_centre (brres_viewport_to_pixels (&viewport, far)).x, 400);
}

TEST (revealing_what_is_too_large_shows_its_start) {
  BrresViewport viewport = plain_view;
  brres_viewport_reveal (&viewport, (BrresRect){ 2000, -3000, 900, 900 });
  assert_true (brres_viewport_shows (&viewport, (BrresRect){ 2000, -3000, 700, 500 }));
}

TEST (clamping_keeps_a_small_picture_in_view_and_a_large_one_over_the_view) {
  BrresViewport viewport = plain_view;
  brres_viewport_pan (&viewport, 1e7, -1e7);
  brres_viewport_clamp (&viewport, large);
  assert_true (brres_viewport_shows (&viewport, (BrresRect){ 7250, 0, 750, 550 }));
  brres_viewport_clamp (&viewport, (BrresRect){ 0, 0, 100, 100 });
  assert_true (brres_viewport_shows (&viewport, (BrresRect){ 0, 0, 100, 100 }));
}

TEST (a_thumb_follows_its_drag_and_shows_only_for_a_large_picture) {
  BrresViewport viewport = plain_view;
  brres_viewport_clamp (&viewport, large);
  for (guint is_upright = 0; is_upright < 2; is_upright++) {
    assert_true (
        brres_viewport_get_thumb (&viewport, (BrresRect){ 0, 0, 9, 9 }, is_upright).width == 0);
    BrresRect before = brres_viewport_get_thumb (&viewport, large, is_upright);
    brres_viewport_drag_thumb (&viewport, large, is_upright, 100);
    BrresRect after = brres_viewport_get_thumb (&viewport, large, is_upright);
    assert_near (is_upright ? after.y - before.y : after.x - before.x, 100);
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (no_zoom_makes_text_smaller_than_at_scale_one),
    cmocka_unit_test (a_picture_first_appears_whole_or_else_with_its_root),
    cmocka_unit_test (what_is_under_the_legend_is_not_in_view),
    cmocka_unit_test (a_point_that_is_put_at_a_pixel_is_found_there),
    cmocka_unit_test (revealing_pans_only_as_far_as_it_must_and_centres_what_is_far_away),
    cmocka_unit_test (revealing_what_is_too_large_shows_its_start),
    cmocka_unit_test (clamping_keeps_a_small_picture_in_view_and_a_large_one_over_the_view),
    cmocka_unit_test (a_thumb_follows_its_drag_and_shows_only_for_a_large_picture),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
