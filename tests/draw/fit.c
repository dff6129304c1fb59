/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/viewport/fit.h"
#include "support/test.h"
#include "trees.h"

static const BrresFit screen = { .width = 1040, .height = 580, .max_zoom = BRRES_CARD_ZOOM };

static BrresLayout *fit_and_lay_out (Tree *tree, BrresFit fit) {
  double zoom = brres_fit_tree (tree_get_folds (tree), &fit);
  double scale = brres_zoom_get_scale (zoom);
  BrresLayout *layout = tree_lay_out (tree, fit.kind, brres_zoom_get_form (zoom));
  assert_true (scale >= 1 && zoom <= fit.max_zoom);
  assert_true (layout->bounds.width * scale <= fit.width + 0.01);
  assert_true (layout->bounds.height * scale <= fit.height + 0.01);
  return layout;
}

static void check_rooms (Tree *tree) {
  static const BrresFit rooms[] = {
    { .width = 1040, .height = 580, .max_zoom = BRRES_CARD_ZOOM },
    { .width = 480, .height = 300, .max_zoom = BRRES_TIGHT_ZOOM },
    { .width = 1900, .height = 1000, .max_zoom = 1.75 },
  };
  g_autofree guint8 *marks = tree_mark_lost (tree);
  for (guint i = 0; i < 2 * G_N_ELEMENTS (rooms); i++) {
    BrresFit fit = rooms[i / 2];
    fit.kind = i % 2;
    fit.marks = marks;
    brres_layout_free (fit_and_lay_out (tree, fit));
  }
}

TEST (any_tree_fits_its_room_without_smaller_text) {
  for_many_trees (check_rooms);
}

TEST (a_tree_is_cards_and_then_lines_and_only_then_folded) {
  static const struct {
    guint n_entries;
    bool is_cards, is_whole;
  } sizes[] = { { 4, true, true },
                { 30, false, true },
                { 330, false, false },
                { BRRES_MAX_ENTRIES, false, false } };
  for (guint i = 0; i < 2 * G_N_ELEMENTS (sizes); i++) {
    g_autoptr (Tree) tree = tree_new_random (1, sizes[i / 2].n_entries);
    BrresFit fit = screen;
    fit.kind = i % 2;
    g_autoptr (BrresLayout) layout = fit_and_lay_out (tree, fit);
    assert_int_equal (layout->style.form == BRRES_FORM_CARD, sizes[i / 2].is_cards);
    assert_int_equal (layout->n_folded == 0, sizes[i / 2].is_whole);
    assert_true (layout->n_folded == 0 || layout->n_boxes > 35); /* the room is put to use */
  }
}

TEST (a_large_group_opens_with_its_problem_and_its_selection_drawn) {
  for (guint broken = 100; broken < 717; broken += 100) {
    g_autoptr (Tree) tree = tree_new_random (2, 717);
    tree->nodes[broken].name = "wrong_name";
    tree->nodes[broken].length = 10;
    g_autofree guint8 *marks = tree_mark_lost (tree);
    BrresFit fit = screen;
    fit.kind = broken / 100 % 2;
    fit.marks = marks;
    fit.needed[0] = 33;
    fit.width = 1400;
    g_autoptr (BrresLayout) layout = fit_and_lay_out (tree, fit);
    assert_true (marks[broken] && layout->n_folded > 500);
    assert_true (brres_layout_draws (layout, broken) && brres_layout_draws (layout, 33));
  }
}

TEST (a_needed_entry_is_drawn_even_if_its_path_is_longer_than_the_room) {
  g_autoptr (Tree) tree = tree_new_chain (2000, 0);
  BrresFit fit = screen;
  fit.needed[1] = 1500;
  double zoom = brres_fit_tree (tree_get_folds (tree), &fit);
  g_autoptr (BrresLayout) layout = tree_lay_out (tree, fit.kind, brres_zoom_get_form (zoom));
  assert_true (brres_layout_draws (layout, 1500));
  assert_int_equal (layout->n_folded, 500);
}

TEST (a_presentation_has_larger_text) {
  static const guint sizes[] = { 3, 30, 1000 };
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autoptr (Tree) tree = tree_new_random (3, sizes[i]);
    BrresFit fit = { .width = 1900, .height = 1000, .max_zoom = 1.75 };
    assert_true (brres_zoom_get_scale (brres_fit_tree (tree_get_folds (tree), &fit)) > 1.25);
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (any_tree_fits_its_room_without_smaller_text),
    cmocka_unit_test (a_tree_is_cards_and_then_lines_and_only_then_folded),
    cmocka_unit_test (a_large_group_opens_with_its_problem_and_its_selection_drawn),
    cmocka_unit_test (a_needed_entry_is_drawn_even_if_its_path_is_longer_than_the_room),
    cmocka_unit_test (a_presentation_has_larger_text),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
