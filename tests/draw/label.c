/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/layout/label.h"
#include "support/test.h"
#include "trees.h"

#include <string.h>

/* `expected` has the tested letter in brackets. */
static void assert_label (const char *name, guint tested_byte, guint max_cells,
                          const char *expected) {
  BrresNode node = { name, (guint32) strlen (name), (guint16) (8 * tested_byte), 0, 0 };
  BrresLabel label;
  brres_label_fit (&label, &node, max_cells);
  g_autoptr (GString) text = g_string_new (NULL);
  for (guint i = 0; i < label.n_letters; i++)
    g_string_append_printf (text, i == label.tested ? "[%s]" : "%s", label.letters[i].text);
  assert_string_equal (text->str, expected);
}

TEST (a_name_that_fits_is_whole) {
  assert_label ("HolsterN", 7, 8, "Holster[N]");
}

TEST (a_long_name_is_cut_around_the_tested_character) {
  assert_label ("abcdefghijklmnop", 0, 7, "[a]bcdef…");
  assert_label ("abcdefghijklmnop", 8, 7, "…gh[i]jk…");
  assert_label ("abcdefghijklmnop", 15, 7, "…klmno[p]");
}

TEST (a_character_past_the_end_reads_as_zero) {
  assert_label ("ab", 2, 10, "ab[\\0]");
  assert_label ("abcdefghij", 900, 7, "…ghij[\\0]");
  assert_label ("", 0, 10, "[\\0]");
}

TEST (any_byte_of_a_character_marks_all_of_it) {
  for (guint byte = 1; byte <= 3; byte++)
    assert_label ("a日b", byte, 10, "a[日]b");
}

TEST (what_could_not_be_seen_is_spelled_out) {
  assert_label ("é\x80\x01", 2, 20, "é[\\x80]\\x01");
  assert_label (" a b ", 1, 20, "␣[a] b␣");
}

TEST (no_label_is_wider_than_asked) {
  g_autoptr (Tree) tree = tree_new_broken (1, 2000);
  for (guint node = 1; node < tree->n_nodes; node++) {
    guint max_cells = 6 + node % 60;
    BrresLabel label;
    brres_label_fit (&label, &tree->nodes[node], max_cells);
    assert_in_range (label.n_cells, 1, MIN (max_cells, BRRES_LABEL_MAX_CELLS));
    assert_in_range (label.tested, 0, label.n_letters - 1);
    assert_string_not_equal (label.letters[label.tested].text, "…");
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_name_that_fits_is_whole),
    cmocka_unit_test (a_long_name_is_cut_around_the_tested_character),
    cmocka_unit_test (a_character_past_the_end_reads_as_zero),
    cmocka_unit_test (any_byte_of_a_character_marks_all_of_it),
    cmocka_unit_test (what_could_not_be_seen_is_spelled_out),
    cmocka_unit_test (no_label_is_wider_than_asked),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
