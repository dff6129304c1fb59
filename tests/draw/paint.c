/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/paint/paint.h"
#include "draw/layout/layout-private.h"
#include "draw/layout/projection.h"
#include "support/test.h"
#include "trees.h"

#include <cairo-svg.h>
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
static const double zooms[] = { 0.003, 0.1, 0.35, 0.6, 1, BRRES_MAX_ZOOM };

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

static BrresScene plain_scene (const BrresLayout *layout) {
  return (BrresScene){ .layout = layout, .cursor = -1, .hover = { -1, -1 } };
}

static BrresViewport look_at (const BrresLayout *layout, guint node, double zoom) {
  BrresViewport viewport = { .zoom = zoom, .width = WIDTH, .height = HEIGHT };
  BrresPoint centre = brres_rect_centre (brres_layout_get_rect (layout, node));
  brres_viewport_centre (&viewport, centre.x, centre.y);
  return viewport;
}

static BrresTrace trace_entry (const Tree *tree, guint entry, BrresStep *steps) {
  const BrresNode *node = &tree->nodes[entry];
  BrresLookup lookup =
      brres_tree_lookup (tree->nodes, tree->n_nodes, node->name, node->length, steps);
  return (BrresTrace){ lookup, steps, lookup.n_steps + 1, false };
}

static void paint_on (Picture *picture, const BrresScene *scene, const BrresViewport *viewport) {
  cairo_t *cr = cairo_create (picture);
  brres_paint_tree (painter, cr, scene, viewport);
  brres_paint_minimap (painter, cr, scene, viewport);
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

static BrresRect around (const BrresViewport *viewport, const BrresLayout *layout, guint node) {
  double margin = 8 * MAX (viewport->zoom, 1);
  return brres_rect_grow (brres_viewport_locate (viewport, layout, node), margin, margin);
}

static void check_anything (const Tree *tree, const BrresLayout *layout) {
  g_autoptr (GRand) random = g_rand_new_with_seed (tree->n_nodes);
  g_autofree guint8 *marks = g_new (guint8, tree->n_nodes);
  g_autofree BrresStep *steps = g_new (BrresStep, tree->n_nodes);
  for (guint node = 0; node < tree->n_nodes; node++)
    marks[node] = (guint8) g_rand_int (random);

  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++) {
    int node = g_rand_int_range (random, 0, (int) tree->n_nodes);
    BrresTrace trace = trace_entry (tree, node, steps);
    trace.position = g_rand_int (random) % (trace.position + 1);
    BrresScene scene = { layout, marks, &trace, node, { node / 2, node % 3 - 1 }, NULL };
    BrresViewport viewport = look_at (layout, node, zooms[i]);
    cairo_surface_destroy (paint (&scene, &viewport));
  }
}

TEST (any_tree_paints_at_any_zoom_with_any_marks) {
  for_many_layouts (check_anything);
}

TEST (nothing_is_painted_outside_the_viewport) {
  g_autoptr (Tree) tree = tree_new_random (1, 200);
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_SIZE);
  BrresScene scene = plain_scene (layout);
  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++) {
    BrresViewport viewport = look_at (layout, 50, zooms[i]);
    viewport.width = 300;
    viewport.height = 200;
    g_autoptr (Picture) picture = paint (&scene, &viewport);
    assert_int_equal (count_pixels (picture, brres_viewport_get_area (&viewport), UNPAINTED), 0);
    assert_int_equal (count_pixels (picture, whole_view, UNPAINTED), WIDTH * HEIGHT - 300 * 200);
  }
}

TEST (marks_show_on_their_node_at_every_zoom_and_on_the_minimap) {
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
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_TREE);
  guint8 marks[100] = { 0 };
  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++) {
    BrresScene scene = plain_scene (layout);
    BrresViewport viewport = look_at (layout, 40, MIN (zooms[i], 2));
    BrresRect near = around (&viewport, layout, 40);
    BrresRect map = brres_minimap_get_rect (layout, &viewport);
    g_autoptr (Picture) plain = paint (&scene, &viewport);
    scene.marks = marks;
    for (guint j = 0; j < G_N_ELEMENTS (cases); j++) {
      marks[40] = (guint8) cases[j].mark;
      guint32 colour = cases[j].colour;
      g_autoptr (Picture) marked = paint (&scene, &viewport);
      assert_true (count_pixels (marked, near, colour) > count_pixels (plain, near, colour));
      assert_true (map.width == 0 || count_pixels (marked, map, colour) > 0);
    }
  }
}

TEST (each_position_of_a_trace_looks_different) {
  g_autoptr (Tree) tree = tree_new_named ("a b c");
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_TREE);
  BrresViewport viewport = look_at (layout, 0, 1);
  brres_viewport_fit (&viewport, brres_layout_get_bounds (layout));
  BrresStep steps[4];
  BrresTrace trace = trace_entry (tree, 3, steps);
  BrresScene scene = plain_scene (layout);
  g_autoptr (Picture) last = paint (&scene, &viewport);
  scene.trace = &trace;
  for (trace.position = 0; trace.position <= trace.lookup.n_steps + 1; trace.position++) {
    Picture *picture = paint (&scene, &viewport);
    assert_false (is_same (picture, last));
    cairo_surface_destroy (last);
    last = picture;
  }
}

TEST (only_a_miss_ends_in_the_error_colour) {
  g_autoptr (Tree) tree = tree_new_named ("a b c");
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_SIZE);
  for (const char *key = "cs"; *key; key++) {
    BrresStep steps[4];
    BrresLookup lookup = brres_tree_lookup (tree->nodes, tree->n_nodes, key, 1, steps);
    BrresTrace trace = { lookup, steps, lookup.n_steps + 1, false };
    BrresScene scene = plain_scene (layout);
    scene.trace = &trace;
    for (guint i = 0; i < G_N_ELEMENTS (zooms); i++) {
      BrresViewport viewport = look_at (layout, lookup.reached, zooms[i]);
      g_autoptr (Picture) picture = paint (&scene, &viewport);
      assert_int_equal (count_pixels (picture, whole_view, ERROR) > 0, *key == 's');
    }
  }
}

TEST (a_back_link_becomes_an_arc_for_the_cursor_and_the_pointer) {
  g_autoptr (Tree) tree = tree_new_named ("a");
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_TREE);
  BrresViewport viewport = look_at (layout, 1, 1);
  BrresRect root = brres_viewport_locate (&viewport, layout, 0);
  BrresRect beside_root = { root.x - 10, root.y, 8, root.height };
  const struct {
    int cursor;
    BrresHit hover;
    bool has_arc;
  } cases[] = {
    { -1, { -1, -1 }, false }, { 1, { -1, -1 }, true }, { -1, { 1, -1 }, true },
    { -1, { 1, 0 }, true },    { -1, { 1, 1 }, false },
  };
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    BrresScene scene = { layout, NULL, NULL, cases[i].cursor, cases[i].hover, NULL };
    g_autoptr (Picture) picture = paint (&scene, &viewport);
    assert_int_equal (count_pixels (picture, beside_root, BACKGROUND) < 8 * root.height,
                      cases[i].has_arc);
  }
}

/* The two ends are 25 million pixels apart, and an arc joins them. */
TEST (the_far_end_of_the_deepest_tree_is_painted) {
  g_autoptr (Tree) tree = tree_new_chain (BRRES_MAX_ENTRIES, 0);
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_TREE);
  BrresScene scene = plain_scene (layout);
  scene.cursor = BRRES_MAX_ENTRIES;
  BrresViewport viewport = look_at (layout, BRRES_MAX_ENTRIES, BRRES_MAX_ZOOM);
  viewport.x += 40;
  g_autoptr (Picture) picture = paint (&scene, &viewport);
  assert_true (count_pixels (picture, whole_view, TESTED) > 100);
}

TEST (the_minimap_follows_a_glide) {
  g_autoptr (Tree) tree = tree_new_random (3, 3);
  g_autoptr (BrresLayout) previous = tree_lay_out (tree, BRRES_LAYOUT_SIZE);
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_TREE);
  BrresScene scene = plain_scene (layout);
  BrresViewport viewport = { 1e5, 1e5, 1, WIDTH, HEIGHT }; /* nothing but the minimap */
  g_autoptr (Picture) still = paint (&scene, &viewport);
  brres_layout_start_glide (layout, previous, (const int[]){ 0, 1, 2, 3 }, 0, 0);
  g_autoptr (Picture) moved = paint (&scene, &viewport);
  brres_layout_glide (layout, 1);
  g_autoptr (Picture) arrived = paint (&scene, &viewport);
  assert_false (is_same (still, moved));
  assert_true (is_same (still, arrived));
}

TEST (a_pan_from_afar_shows_what_a_fresh_look_does) {
  g_autoptr (Tree) tree = tree_new_random (3, 20000);
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_TREE);
  g_autoptr (BrresLayout) same = tree_lay_out (tree, BRRES_LAYOUT_TREE);
  BrresScene scene = plain_scene (layout), fresh_scene = plain_scene (same);
  for (guint n_steps = 1; n_steps < 12; n_steps += 2) {
    BrresViewport viewport = look_at (layout, tree->n_nodes / 2, 1.0 / 1024);
    for (guint step = 0; step < n_steps; step++) {
      cairo_surface_destroy (paint (&scene, &viewport));
      viewport.x += 37.3 / viewport.zoom;
    }
    g_autoptr (Picture) panned = paint (&scene, &viewport);
    g_autoptr (Picture) fresh = paint (&fresh_scene, &viewport);
    assert_in_range (count_pixels (fresh, whole_view, BACKGROUND), 1, WIDTH * HEIGHT - 5000);
    guint n_different = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
      n_different +=
          get_pixel (panned, i % WIDTH, i / WIDTH) != get_pixel (fresh, i % WIDTH, i / WIDTH);
    assert_in_range (n_different, 0, 100); /* at the rim, where crowds are cut */
  }
}

TEST (a_dense_screen_gets_the_same_picture_in_more_pixels) {
  g_autoptr (Tree) tree = tree_new_random (4, 3);
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_TREE);
  BrresScene scene = plain_scene (layout);
  scene.marks = (const guint8[]){ 0, 0, BRRES_MARK_SELECTED, 0 };
  for (guint i = 1; i < G_N_ELEMENTS (zooms) - 1; i++) {
    BrresViewport viewport = look_at (layout, 2, zooms[i]);
    g_autoptr (Picture) picture =
        cairo_image_surface_create (CAIRO_FORMAT_RGB24, 2 * WIDTH, 2 * HEIGHT);
    cairo_surface_set_device_scale (picture, 2, 2);
    paint_on (picture, &scene, &viewport);
    BrresRect box = brres_viewport_locate (&viewport, layout, 2);
    int middle = (int) (2 * brres_rect_centre (box).y);
    assert_int_equal (get_pixel (picture, (int) (2 * box.x) + 2, middle), ACCENT);
    assert_int_equal (get_pixel (picture, (int) (2 * brres_rect_right (box)) - 2, middle), ACCENT);
    assert_int_equal (get_pixel (picture, (int) (2 * box.x) - 2, middle), BACKGROUND);
  }
}

static cairo_status_t append_to_string (void *text, const unsigned char *data, unsigned size) {
  g_string_append_len (text, (const char *) data, size);
  return CAIRO_STATUS_SUCCESS;
}

TEST (an_svg_at_full_size_holds_no_bitmap) {
  g_autoptr (Tree) tree = tree_new_random (5, 20);
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, BRRES_LAYOUT_SIZE);
  BrresRect bounds = brres_layout_get_bounds (layout);
  BrresViewport viewport = { bounds.x, bounds.y, 1, bounds.width, bounds.height };
  BrresScene scene = plain_scene (layout);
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
    cmocka_unit_test (any_tree_paints_at_any_zoom_with_any_marks),
    cmocka_unit_test (nothing_is_painted_outside_the_viewport),
    cmocka_unit_test (marks_show_on_their_node_at_every_zoom_and_on_the_minimap),
    cmocka_unit_test (each_position_of_a_trace_looks_different),
    cmocka_unit_test (only_a_miss_ends_in_the_error_colour),
    cmocka_unit_test (a_back_link_becomes_an_arc_for_the_cursor_and_the_pointer),
    cmocka_unit_test (the_far_end_of_the_deepest_tree_is_painted),
    cmocka_unit_test (the_minimap_follows_a_glide),
    cmocka_unit_test (a_pan_from_afar_shows_what_a_fresh_look_does),
    cmocka_unit_test (a_dense_screen_gets_the_same_picture_in_more_pixels),
    cmocka_unit_test (an_svg_at_full_size_holds_no_bitmap),
  };
  return cmocka_run_group_tests (tests, set_up, tear_down);
}
