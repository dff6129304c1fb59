/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Exporting whole trees. */

#include "draw/export/picture.h"
#include "base/error.h"
#include "draw/export/picture-private.h"
#include "support/test.h"
#include "trees.h"

typedef struct {
  BrresPage page;
  guint n_asked;
  bool traces_in_tree;
  BrresProgress *to_cancel; /* at the second page; or NULL */
} Source;

static BrresPage get_page (guint index, gpointer data) {
  Source *source = data;
  source->n_asked++;
  if (index == 1)
    brres_progress_cancel (source->to_cancel);
  return source->page;
}

static Source source_of (const Tree *tree) {
  return (Source){ .page = { .nodes = tree->nodes, .n_nodes = tree->n_nodes } };
}

static BrresPicture picture_of (Source *source, guint n_pages) {
  return (BrresPicture){ .traces_in_tree = source->traces_in_tree,
                         .n_pages = n_pages,
                         .get_page = get_page,
                         .data = source };
}

static guint count_in (GBytes *bytes, const char *text) {
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  gsize length = strlen (text);
  guint count = 0;
  for (gsize at = 0; at + length <= size; at++)
    count += data[at] == text[0] && memcmp (data + at, text, length) == 0;
  return count;
}

static void assert_refused (BrresPicture picture, BrresPictureFormat format,
                            BrresProgress *progress, BrresError code) {
  g_autoptr (GError) error = NULL;
  assert_null (brres_picture_export (&picture, format, progress, &error));
  assert_true (g_error_matches (error, BRRES_ERROR, code));
}

static GBytes *render_pixels (Source source, int *width) {
  BrresPicture picture = picture_of (&source, 1);
  cairo_surface_t *image = brres_picture_render (&picture, NULL, NULL);
  *width = cairo_image_surface_get_width (image);
  gsize size =
      (gsize) cairo_image_surface_get_stride (image) * cairo_image_surface_get_height (image);
  return g_bytes_new_with_free_func (cairo_image_surface_get_data (image), size,
                                     (GDestroyNotify) cairo_surface_destroy, image);
}

static gboolean look_alike (Source a, Source b) {
  int width;
  g_autoptr (GBytes) first = render_pixels (a, &width);
  g_autoptr (GBytes) second = render_pixels (b, &width);
  return g_bytes_equal (first, second);
}

TEST (the_extension_picks_the_format) {
  BrresPictureFormat format;
  assert_true (brres_picture_format_for_path ("a.png/Tree.PDF", &format, NULL));
  assert_int_equal (format, BRRES_PICTURE_PDF);
  assert_false (brres_picture_format_for_path ("tree.jpg", &format, NULL));
  assert_false (brres_picture_format_for_path ("svg", &format, NULL));
}

TEST (every_format_takes_empty_and_broken_trees) {
  static const char *const signatures[] = { "<svg", "\x89PNG", "%PDF" };
  for (guint i = 0; i < 2 * G_N_ELEMENTS (signatures); i++) {
    g_autoptr (Tree) tree = i % 2 ? tree_new_broken (i, 8) : tree_new_random (i, 0);
    Source source = source_of (tree);
    BrresPicture picture = picture_of (&source, 1);
    picture.title = "a file name\n\xFF";
    g_autoptr (GBytes) file = brres_picture_export (&picture, i / 2, NULL, NULL);
    assert_int_equal (count_in (file, signatures[i / 2]), 1);
  }
}

TEST (an_svg_holds_awkward_names_and_captions_as_text) {
  g_autoptr (Tree) tree = tree_new_named ("<b>&\"%s \xFF");
  Source source = source_of (tree);
  source.page.captions[0] = "Find <b>&\"%s";
  BrresPicture picture = picture_of (&source, 1);
  picture.title = "<i>";
  g_autoptr (GBytes) svg = brres_picture_export (&picture, BRRES_PICTURE_SVG, NULL, NULL);
  assert_int_equal (count_in (svg, "<title>&lt;i&gt;</title>"), 1);
  assert_int_equal (count_in (svg, "&lt;b&gt;&amp;&quot;%s"), 2);
  assert_int_equal (count_in (svg, "“\\xFF”"), 1);
  assert_int_equal (count_in (svg, "<image"), 0);
}

TEST (a_pdf_has_every_page_and_a_png_only_one) {
  g_autoptr (Tree) tree = tree_new_named ("a b c");
  Source source = source_of (tree);
  BrresPicture picture = picture_of (&source, 4);
  g_autoptr (GBytes) pdf = brres_picture_export (&picture, BRRES_PICTURE_PDF, NULL, NULL);
  assert_int_equal (source.n_asked, 4);
  g_autoptr (GBytes) png = brres_picture_export (&picture, BRRES_PICTURE_PNG, NULL, NULL);
  assert_int_equal (source.n_asked, 5);
  assert_true (pdf && png);
}

TEST (a_huge_tree_is_folded_to_be_within_the_limits) {
  g_autoptr (Tree) tree = tree_new_random (1, BRRES_MAX_ENTRIES);
  Source source = source_of (tree);
  int width;
  g_autoptr (GBytes) pixels = render_pixels (source, &width);
  assert_in_range (width, 1000, BRRES_PICTURE_MAX_SIDE);
  assert_in_range (g_bytes_get_size (pixels) / 4, 1, BRRES_PICTURE_MAX_PIXELS);
  BrresPicture picture = picture_of (&source, 1);
  g_autoptr (GBytes) pdf = brres_picture_export (&picture, BRRES_PICTURE_PDF, NULL, NULL);
  assert_int_equal (count_in (pdf, "%PDF"), 1);
}

TEST (a_bitmap_of_a_very_long_trace_stays_within_the_limits) {
  g_autoptr (Tree) tree = tree_new_chain (5000, 0);
  BrresTrace trace = tree_trace (tree, "");
  Source source = source_of (tree);
  source.page.tracing = (BrresTracing){ .trace = &trace, .key = "" };
  int width;
  g_autoptr (GBytes) pixels = render_pixels (source, &width);
  assert_in_range (g_bytes_get_size (pixels) / 4 / width, 1, BRRES_PICTURE_MAX_SIDE);
}

TEST (a_picture_has_the_folds_and_the_form_of_the_canvas) {
  g_autoptr (Tree) tree = tree_new_random (2, 300);
  brres_folds_fold_up_to (tree_get_folds (tree), 30);
  Source source = source_of (tree);
  BrresPicture picture = picture_of (&source, 1);
  picture.folds = tree->folds;
  for (picture.form = BRRES_FORM_CARD; picture.form <= BRRES_FORM_TIGHT; picture.form++) {
    g_autoptr (BrresLayout) shown = tree_lay_out (tree, picture.layout, picture.form);
    g_autoptr (BrresSheet) sheet = brres_sheet_new (&picture, 0, true);
    assert_int_equal (sheet->layout->n_folded, shown->n_folded);
    assert_memory_equal (&sheet->layout->bounds, &shown->bounds, sizeof shown->bounds);
    assert_true (brres_viewport_shows (&sheet->viewport, sheet->layout->bounds));
  }
  picture.folds = NULL;
  g_autoptr (BrresSheet) whole = brres_sheet_new (&picture, 0, true);
  assert_int_equal (whole->layout->n_folded, 0);
}

TEST (too_many_pages_are_refused_before_any_is_drawn) {
  Source source = { 0 };
  assert_refused (picture_of (&source, BRRES_PICTURE_MAX_PAGES + 1), BRRES_PICTURE_PDF, NULL,
                  BRRES_ERROR_LIMIT);
  assert_int_equal (source.n_asked, 0);
  g_autoptr (Tree) tree = tree_new_random (1, 1000);
  source = source_of (tree);
  assert_refused (picture_of (&source, BRRES_PICTURE_MAX_PAGES), BRRES_PICTURE_PDF, NULL,
                  BRRES_ERROR_LIMIT);
  assert_int_equal (source.n_asked, 1);
}

TEST (an_export_stops_when_it_is_cancelled) {
  g_autoptr (Tree) tree = tree_new_named ("a b c");
  BrresProgress progress = { 0 };
  Source source = source_of (tree);
  source.to_cancel = &progress;
  assert_refused (picture_of (&source, 9), BRRES_PICTURE_PDF, &progress, BRRES_ERROR_CANCELLED);
  assert_int_equal (source.n_asked, 2);
  assert_refused (picture_of (&source, 1), BRRES_PICTURE_SVG, &progress, BRRES_ERROR_CANCELLED);
  assert_refused (picture_of (&source, 1), BRRES_PICTURE_PNG, &progress, BRRES_ERROR_CANCELLED);
}

TEST (a_ruled_out_node_looks_different) {
  g_autoptr (Tree) tree = tree_new_named ("a b");
  Source marked = source_of (tree);
  marked.page.marks = (const guint8[]){ 0, 0, BRRES_MARK_RULED_OUT };
  assert_false (look_alike (source_of (tree), marked));
}

/* One key, with a trace that goes either way: only the trace could give the turn away. */
TEST (a_hidden_turn_looks_the_same_whichever_way_it_goes) {
  g_autoptr (Tree) tree = tree_new_named ("a b c d");
  for (guint in_tree = 0; in_tree < 2; in_tree++) {
    BrresStep steps[2][5];
    BrresTrace traces[2];
    Source sources[2];
    for (guint side = 0; side < 2; side++) {
      BrresLookup lookup = brres_tree_lookup (tree->nodes, 5, side ? "d" : "a", 1, steps[side]);
      traces[side] = (BrresTrace){ .lookup = lookup, .steps = steps[side], .position = 2 };
      sources[side] = source_of (tree);
      sources[side].traces_in_tree = in_tree;
      sources[side].page.tracing = (BrresTracing){ .trace = &traces[side], .key = "a" };
    }
    assert_false (look_alike (sources[0], sources[1]));
    traces[0].hides_turn = traces[1].hides_turn = true;
    assert_true (look_alike (sources[0], sources[1]));
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_extension_picks_the_format),
    cmocka_unit_test (every_format_takes_empty_and_broken_trees),
    cmocka_unit_test (an_svg_holds_awkward_names_and_captions_as_text),
    cmocka_unit_test (a_pdf_has_every_page_and_a_png_only_one),
    cmocka_unit_test (a_huge_tree_is_folded_to_be_within_the_limits),
    cmocka_unit_test (a_bitmap_of_a_very_long_trace_stays_within_the_limits),
    cmocka_unit_test (a_picture_has_the_folds_and_the_form_of_the_canvas),
    cmocka_unit_test (too_many_pages_are_refused_before_any_is_drawn),
    cmocka_unit_test (an_export_stops_when_it_is_cancelled),
    cmocka_unit_test (a_ruled_out_node_looks_different),
    cmocka_unit_test (a_hidden_turn_looks_the_same_whichever_way_it_goes),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
