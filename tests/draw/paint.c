/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/paint/paint.h"
#include "support/test.h"
#include "trees.h"

#include <cairo-svg.h>
#include <math.h>
#include <string.h>

enum {
  WIDTH = 480,
  HEIGHT = 360,
};

/* Pure colours, so that a pixel tells what painted it. */
enum {
  UNPAINTED = 0x000000,
  BACKGROUND = 0xFFFFFF,
  ACCENT = 0x0000FF,
  TESTED = 0x00FF00,
  ERROR = 0xFF0000,
};

static const BrresPalette palette = {
  .background = { 1, 1, 1, 1 },
  .text = { 0.1, 0.1, 0.1, 1 },
  .accent = { 0, 0, 1, 1 },
  .tested = { 0, 1, 0, 1 },
  .error = { 1, 0, 0, 1 },
};

static const BrresRect whole_view = { 0, 0, WIDTH, HEIGHT };
static const double zooms[] = { BRRES_TIGHT_ZOOM, BRRES_LINE_ZOOM, 0.9, 1, 2 };

typedef cairo_surface_t Picture;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Picture, cairo_surface_destroy)

/* Shared, so that a cache which outlasts its tree shows up. */
static BrresPainter *painter;

static int set_up (void **state G_GNUC_UNUSED) {
  painter = brres_painter_new ();
  brres_painter_set_palette (painter, &palette);
  return 0;
}

static int tear_down (void **state G_GNUC_UNUSED) {
  g_clear_pointer (&painter, brres_painter_free);
  return 0;
}

static BrresLayout *lay_out_at (Tree *tree, BrresLayoutKind kind, double zoom) {
  return tree_lay_out (tree, kind, brres_zoom_get_form (zoom));
}

static BrresViewport look_at (const BrresLayout *layout, guint node, double zoom) {
  BrresViewport viewport = { .scale = brres_zoom_get_scale (zoom),
                             .width = WIDTH,
                             .height = HEIGHT };
  BrresPoint centre = brres_rect_centre (layout->boxes[layout->box_of[node]].rect);
  brres_viewport_put (&viewport, centre, (BrresPoint){ WIDTH / 2.0, HEIGHT / 2.0 });
  return viewport;
}

static BrresRect locate (const BrresViewport *viewport, const BrresLayout *layout, guint node) {
  return brres_viewport_to_pixels (viewport, layout->boxes[layout->box_of[node]].rect);
}

static void paint_on (Picture *picture, const BrresScene *scene, const BrresViewport *viewport) {
  cairo_t *cr = cairo_create (picture);
  brres_paint_tree (painter, cr, scene, viewport);
  assert_int_equal (cairo_status (cr), CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (picture);
}

static Picture *paint (const BrresScene *scene, const BrresViewport *viewport) {
  Picture *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  paint_on (picture, scene, viewport);
  return picture;
}

static guint32 get_pixel (Picture *picture, int x, int y) {
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture);
  return pixels[y * cairo_image_surface_get_width (picture) + x] & 0xFFFFFF;
}

static guint count_pixels (Picture *picture, BrresRect area, guint32 colour) {
  area = brres_rect_clip (area, (BrresRect){ 0, 0, cairo_image_surface_get_width (picture),
                                             cairo_image_surface_get_height (picture) });
  guint count = 0;
  for (int y = (int) area.y; y < brres_rect_bottom (area); y++)
    for (int x = (int) area.x; x < brres_rect_right (area); x++)
      count += get_pixel (picture, x, y) == colour;
  return count;
}

static bool is_same (Picture *a, Picture *b) {
  return memcmp (cairo_image_surface_get_data (a), cairo_image_surface_get_data (b),
                 sizeof (guint32) * WIDTH * HEIGHT) == 0;
}

/* The pixels of `area` that are nearer to the colour of text than to any light one. */
static guint count_ink (Picture *picture, BrresRect area) {
  guint count = 0;
  for (int y = (int) area.y; y < brres_rect_bottom (area); y++)
    for (int x = (int) area.x; x < brres_rect_right (area); x++)
      count += (get_pixel (picture, x, y) & 0xFF) < 0x80;
  return count;
}

static void check_anything (Tree *tree) {
  g_autoptr (GRand) random = g_rand_new_with_seed (tree->n_nodes);
  g_autoptr (Tree) rebuilt = tree_new_random (0, tree->n_nodes - 1);
  g_autofree guint8 *marks = g_new (guint8, tree->n_nodes);
  for (guint node = 0; node < tree->n_nodes; node++)
    marks[node] = (guint8) g_rand_int (random);

  for (guint i = 0; i < 3 * G_N_ELEMENTS (zooms); i++) {
    guint node = g_rand_int (random) % tree->n_nodes;
    BrresTrace trace = tree_trace (tree, tree->nodes[node].name);
    trace.position = g_rand_int (random) % (trace.position + 1);
    trace.hides_turn = i % 2 && trace.position <= trace.lookup.n_steps;
    BrresTracing tracing = { &trace, tree->nodes[node].name, i % 4 == 0 };
    BrresStyle style = { i % 3, brres_zoom_get_form (zooms[i / 3]), i % 2 ? rebuilt->nodes : NULL };
    brres_folds_fold_up_to (tree_get_folds (tree), i % 7);
    g_autoptr (BrresLayout) layout =
        style.kind == BRRES_LAYOUT_COLUMN
            ? brres_layout_new_column (tree->folds, tracing, 100 * i, HEIGHT)
            : brres_layout_new (tree->folds, style);
    BrresHit hover = { (int) (g_rand_int (random) % layout->n_boxes), i % 4 };
    BrresScene scene = { .layout = layout,
                         .marks = marks,
                         .tracing = tracing,
                         .cursor = node,
                         .hover = &hover,
                         .is_interactive = true };
    BrresViewport viewport = look_at (layout, layout->column ? 0 : node, zooms[i / 3]);
    cairo_surface_destroy (paint (&scene, &viewport));
  }
}

TEST (any_tree_paints_in_any_layout_at_any_zoom_with_any_marks) {
  for_many_trees (check_anything);
}

TEST (no_box_is_blank_at_any_zoom) {
  g_autoptr (Tree) tree = tree_new_random (1, 200);
  brres_folds_fold_up_to (tree_get_folds (tree), 4);
  for (guint i = 0; i < 2 * G_N_ELEMENTS (zooms); i++) {
    g_autoptr (BrresLayout) layout = lay_out_at (tree, i % 2, zooms[i / 2]);
    BrresViewport viewport = look_at (layout, 50, zooms[i / 2]);
    g_autoptr (Picture) picture = paint (&(BrresScene){ .layout = layout }, &viewport);
    guint n_checked = 0;
    for (guint box = 0; box < layout->n_boxes; box++) {
      if (!brres_viewport_shows (&viewport, layout->boxes[box].rect))
        continue;
      BrresRect inside =
          brres_rect_grow (brres_viewport_to_pixels (&viewport, layout->boxes[box].rect), -3, -3);
      /* Its name is in one half, and its numbers in the other. */
      inside.width /= 2;
      assert_true (count_ink (picture, inside) > 8);
      inside.x += inside.width;
      assert_true (count_ink (picture, inside) > 8);
      n_checked++;
    }
    assert_true (n_checked > 0);
  }
}

TEST (nothing_is_painted_outside_the_viewport) {
  g_autoptr (Tree) tree = tree_new_random (1, 200);
  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++) {
    g_autoptr (BrresLayout) layout = lay_out_at (tree, BRRES_LAYOUT_SIZE, zooms[i]);
    BrresViewport viewport = look_at (layout, 50, zooms[i]);
    viewport.width = 300;
    viewport.height = 200;
    g_autoptr (Picture) picture = paint (&(BrresScene){ .layout = layout }, &viewport);
    assert_int_equal (count_pixels (picture, (BrresRect){ 0, 0, 300, 200 }, UNPAINTED), 0);
    assert_int_equal (count_pixels (picture, whole_view, UNPAINTED), WIDTH * HEIGHT - 300 * 200);
  }
}

TEST (marks_show_on_their_node_at_every_zoom) {
  static const struct {
    BrresMark mark;
    guint32 colour;
  } cases[] = {
    { BRRES_MARK_SELECTED, ACCENT },
    { BRRES_MARK_NEW, TESTED },
    { BRRES_MARK_ID_CHANGED, TESTED },
    { BRRES_MARK_LOST, ERROR },
  };
  g_autoptr (Tree) tree = tree_new_random (2, 99);
  guint8 marks[100] = { 0 };
  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++) {
    g_autoptr (BrresLayout) layout = lay_out_at (tree, BRRES_LAYOUT_TREE, zooms[i]);
    BrresScene scene = { .layout = layout };
    BrresViewport viewport = look_at (layout, 40, zooms[i]);
    BrresRect near = brres_rect_grow (locate (&viewport, layout, 40), 14 * viewport.scale, 8);
    g_autoptr (Picture) plain = paint (&scene, &viewport);
    scene.marks = marks;
    for (guint j = 0; j < G_N_ELEMENTS (cases); j++) {
      marks[40] = (guint8) cases[j].mark;
      guint32 colour = cases[j].colour;
      g_autoptr (Picture) marked = paint (&scene, &viewport);
      assert_true (count_pixels (marked, near, colour) > count_pixels (plain, near, colour));
    }
  }
}

TEST (each_position_of_a_trace_looks_different) {
  g_autoptr (Tree) tree = tree_new_named ("a b c");
  g_autoptr (BrresLayout) layout = lay_out_at (tree, BRRES_LAYOUT_TREE, 1);
  BrresViewport viewport = look_at (layout, 2, 1);
  BrresTrace trace = tree_trace (tree, "c");
  BrresScene scene = { .layout = layout };
  g_autoptr (Picture) last = paint (&scene, &viewport);
  scene.tracing = (BrresTracing){ .trace = &trace, .key = "c" };
  for (trace.position = 0; trace.position <= trace.lookup.n_steps + 1; trace.position++) {
    Picture *picture = paint (&scene, &viewport);
    assert_false (is_same (picture, last));
    cairo_surface_destroy (last);
    last = picture;
  }
}

TEST (during_a_trace_a_card_shows_the_bits_of_the_key_and_never_its_own) {
  g_autoptr (Tree) tree = tree_new_named ("a");
  g_autoptr (BrresLayout) layout = lay_out_at (tree, BRRES_LAYOUT_TREE, 1);
  BrresViewport viewport = look_at (layout, 1, 1);
  BrresRect bits = locate (&viewport, layout, 1);
  bits = (BrresRect){ brres_rect_centre (bits).x, bits.y + 23, bits.width / 2 - 4, 16 };
  guint ink[2];
  for (guint i = 0; i < 2; i++) {
    const char *key = i ? "@" : "\x7F"; /* both go right, with one bit set or seven */
    BrresTrace trace = tree_trace (tree, key);
    BrresScene scene = { .layout = layout, .tracing = { .trace = &trace, .key = key } };
    trace.position = 0;
    g_autoptr (Picture) unreached = paint (&scene, &viewport);
    assert_int_equal (count_ink (unreached, bits), 0);
    trace.position = 1;
    g_autoptr (Picture) reached = paint (&scene, &viewport);
    assert_true (count_pixels (reached, bits, TESTED) > 20);
    ink[i] = count_ink (reached, bits);
  }
  assert_int_not_equal (ink[0], ink[1]);
}

TEST (only_a_failed_look_up_ends_in_the_error_colour) {
  g_autoptr (Tree) tree = tree_new_named ("a b c");
  for (guint i = 0; i < 3 * 4; i++) {
    const char *key = i % 2 ? "s" : "c";
    BrresTrace trace = tree_trace (tree, key);
    BrresTracing tracing = { &trace, key, .seeks_rival = i % 4 >= 2 };
    g_autoptr (BrresLayout) layout =
        i / 4 == BRRES_LAYOUT_COLUMN
            ? brres_layout_new_column (tree_get_folds (tree), tracing, WIDTH, HEIGHT)
            : lay_out_at (tree, i / 4, 0.6);
    BrresViewport viewport = look_at (layout, trace.lookup.reached, 0.6);
    g_autoptr (Picture) picture =
        paint (&(BrresScene){ .layout = layout, .tracing = tracing }, &viewport);
    assert_int_equal (count_pixels (picture, whole_view, ERROR) > 0, i % 4 == 1);
  }
}

TEST (a_back_link_gets_an_arrow_for_the_cursor_and_the_pointer) {
  g_autoptr (Tree) tree = tree_new_named ("a");
  g_autoptr (BrresLayout) layout = lay_out_at (tree, BRRES_LAYOUT_TREE, 1);
  BrresViewport viewport = look_at (layout, 1, 1);
  BrresRect root = locate (&viewport, layout, 0);
  BrresRect beside_root = { floor (root.x) - 10, floor (root.y), 8, root.height };
  const struct {
    guint cursor;
    BrresHit hover;
    bool has_arrow;
  } cases[] = {
    { 0, BRRES_NO_HIT, false },
    { 1, BRRES_NO_HIT, true },
    { 0, { 1, BRRES_PART_OF_BOX_BODY }, true },
    { 0, { 1, BRRES_PART_OF_BOX_LEFT_TAG }, true },
    { 0, { 1, BRRES_PART_OF_BOX_RIGHT_TAG }, false },
  };
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    BrresScene scene = { .layout = layout, .cursor = cases[i].cursor, .hover = &cases[i].hover };
    g_autoptr (Picture) picture = paint (&scene, &viewport);
    assert_int_equal (count_pixels (picture, beside_root, BACKGROUND) < 8 * root.height,
                      cases[i].has_arrow);
  }
}

/* The two ends are 25 million pixels apart, and an arrow joins them. */
TEST (the_far_end_of_the_deepest_tree_is_painted) {
  g_autoptr (Tree) tree = tree_new_chain (BRRES_MAX_ENTRIES, 0);
  g_autoptr (BrresLayout) layout = lay_out_at (tree, BRRES_LAYOUT_TREE, BRRES_MAX_ZOOM);
  BrresViewport viewport = look_at (layout, BRRES_MAX_ENTRIES, BRRES_MAX_ZOOM);
  viewport.x += 40;
  g_autoptr (Picture) picture =
      paint (&(BrresScene){ .layout = layout, .cursor = BRRES_MAX_ENTRIES }, &viewport);
  assert_true (count_pixels (picture, whole_view, TESTED) > 100);
}

TEST (a_frame_from_stamps_shows_what_a_first_frame_does) {
  g_autoptr (Tree) tree = tree_new_broken (3, 60);
  g_autofree guint8 *marks = tree_mark_lost (tree);
  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++) {
    g_autoptr (BrresLayout) layout = lay_out_at (tree, BRRES_LAYOUT_SIZE, zooms[i]);
    BrresViewport viewport = look_at (layout, 30, zooms[i]);
    BrresScene scene = { .layout = layout, .marks = marks };
    g_autoptr (Picture) first = paint (&scene, &viewport);
    cairo_surface_destroy (paint (&(BrresScene){ .layout = layout, .cursor = 30 }, &viewport));
    g_autoptr (Picture) again = paint (&scene, &viewport);
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
      int green = get_pixel (first, at % WIDTH, at / WIDTH) >> 8 & 0xFF;
      int again_green = get_pixel (again, at % WIDTH, at / WIDTH) >> 8 & 0xFF;
      if (ABS (green - again_green) > 3) /* blending twice may round otherwise */
        fail_msg ("Pixel %d, %d differs at zoom %g", at % WIDTH, at / WIDTH, zooms[i]);
    }
  }
}

TEST (a_dense_screen_gets_the_same_picture_in_more_pixels) {
  g_autoptr (Tree) tree = tree_new_random (4, 3);
  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++) {
    g_autoptr (BrresLayout) layout = lay_out_at (tree, BRRES_LAYOUT_TREE, zooms[i]);
    BrresScene scene = { .layout = layout,
                         .marks = (const guint8[]){ 0, 0, BRRES_MARK_SELECTED, 0 } };
    BrresViewport viewport = look_at (layout, 2, zooms[i]);
    BrresRect box = locate (&viewport, layout, 2);
    for (guint frame = 0; frame < 2; frame++) {
      g_autoptr (Picture) picture =
          cairo_image_surface_create (CAIRO_FORMAT_RGB24, 2 * WIDTH, 2 * HEIGHT);
      cairo_surface_set_device_scale (picture, 2, 2);
      paint_on (picture, &scene, &viewport);
      int y = (int) (2 * (box.y + 0.35 * box.height));
      assert_int_equal (get_pixel (picture, (int) (2 * box.x) + 2, y), ACCENT);
      assert_int_equal (get_pixel (picture, (int) (2 * brres_rect_right (box)) - 2, y), ACCENT);
      assert_int_equal (get_pixel (picture, (int) (2 * box.x) - 2, y), BACKGROUND);
    }
  }
}

static cairo_status_t append_to_string (void *text, const unsigned char *data, unsigned size) {
  g_string_append_len (text, (const char *) data, size);
  return CAIRO_STATUS_SUCCESS;
}

TEST (an_svg_at_full_size_holds_no_bitmap) {
  g_autoptr (Tree) tree = tree_new_random (5, 20);
  g_autoptr (BrresLayout) layout = lay_out_at (tree, BRRES_LAYOUT_SIZE, 1);
  BrresRect bounds = layout->bounds;
  BrresViewport viewport = { bounds.x, bounds.y, 1, bounds.width, bounds.height };
  BrresScene scene = { .layout = layout };
  g_autoptr (GString) svg = g_string_new (NULL);
  g_autoptr (Picture) picture =
      cairo_svg_surface_create_for_stream (append_to_string, svg, bounds.width, bounds.height);
  paint_on (picture, &scene, &viewport);
  cairo_surface_finish (picture);
  assert_non_null (strstr (svg->str, "<path"));
  assert_null (strstr (svg->str, "<image"));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (any_tree_paints_in_any_layout_at_any_zoom_with_any_marks),
    cmocka_unit_test (no_box_is_blank_at_any_zoom),
    cmocka_unit_test (nothing_is_painted_outside_the_viewport),
    cmocka_unit_test (marks_show_on_their_node_at_every_zoom),
    cmocka_unit_test (each_position_of_a_trace_looks_different),
    cmocka_unit_test (during_a_trace_a_card_shows_the_bits_of_the_key_and_never_its_own),
    cmocka_unit_test (only_a_failed_look_up_ends_in_the_error_colour),
    cmocka_unit_test (a_back_link_gets_an_arrow_for_the_cursor_and_the_pointer),
    cmocka_unit_test (the_far_end_of_the_deepest_tree_is_painted),
    cmocka_unit_test (a_frame_from_stamps_shows_what_a_first_frame_does),
    cmocka_unit_test (a_dense_screen_gets_the_same_picture_in_more_pixels),
    cmocka_unit_test (an_svg_at_full_size_holds_no_bitmap),
  };
  return cmocka_run_group_tests (tests, set_up, tear_down);
}
