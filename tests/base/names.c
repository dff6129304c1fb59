/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/name.h"
#include "format/name-list.h"
#include "support/desk.h"

#define SPAN(text) ((BrresSpan){ (const guint8 *) (text), sizeof (text) - 1 })

static const char *listed (BrresSpan text) {
  return names_of (keep (brres_name_list_read (text, NULL), (GDestroyNotify) brres_group_unref));
}

static const char *list_failure (BrresSpan text, BrresError code) {
  GError *error = NULL;
  assert_null (brres_name_list_read (text, &error));
  return take_error (&error, BRRES_ERROR, code);
}

TEST (only_what_is_not_printable_is_escaped) {
  static const char *const cases[][2] = {
    { "Hip N", "Hip N" },  { "骨", "骨" },           { "\x82\xA0", "\\x82\\xA0" },
    { "a\nb", "a\\x0Ab" }, { " a ", "\\x20a\\x20" }, { "\\x41", "\\x5Cx41" },
    { "a\\b", "a\\b" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_string_equal (keep_text (brres_name_to_text (cases[i][0])), cases[i][1]);
}

TEST (any_name_comes_back_from_its_text_and_from_a_list) {
  static const char alphabet[] = "\\x41 \t\n\xC2\xA0\xEF\xBB\xBF\xE3\x80\xFF\xFE#";
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  for (guint round = 0; round < 5000; round++) {
    char name[8] = { 0 };
    for (guint i = 0; i <= round % 7; i++)
      name[i] = alphabet[g_rand_int (dice) % (sizeof alphabet - 1)];
    const char *text = keep_text (brres_name_to_text (name));
    assert_true (g_utf8_validate (text, -1, NULL));
    assert_string_equal (keep_text (brres_name_from_text (text, NULL)), name);
    assert_string_equal (listed (brres_span_of (bytes_of (text))), text);
  }
}

TEST (a_name_has_no_nul_and_a_limited_length) {
  GError *error = NULL;
  assert_null (brres_name_from_text ("a\\x00", &error));
  assert_error (error, BRRES_ERROR_NAME, "\\x00");
  const char *longest = keep_text (g_strnfill (BRRES_MAX_NAME_LENGTH, 'n'));
  DESK (BRRES (TEXTURES ("Old")));
  assert_refused (text_of ("rename Old %sn", longest), BRRES_ERROR_LIMIT, "8191");
  edit (text_of ("rename Old %s", longest));
  assert_names (0, "Textures", longest);
}

TEST (a_list_may_be_saved_in_any_common_way) {
  assert_string_equal (listed (SPAN ("")), "");
  assert_string_equal (listed (SPAN ("\xEF\xBB\xBFHip\r\n\r\n  Leg L\t\r\n#1")), "Hip Leg L #1");
  assert_string_equal (listed (SPAN ("Hip\rLeg\xC2\xA0\r")), "Hip Leg");
  assert_string_equal (listed (SPAN ("\xFF\xFEH\0\r\0\n\0L\0")), "H L");
  assert_string_equal (listed (SPAN ("\xFE\xFF\0H\0\n\0L")), "H L");
}

TEST (bytes_after_a_space_are_not_taken_for_part_of_it) {
  assert_string_equal (listed (SPAN ("Arm \x82\xA0\n")), "Arm \\x82\\xA0");
}

TEST (a_list_with_a_nul_is_refused_and_not_cut_short) {
  assert_holds (list_failure (SPAN ("H\0i\0"), BRRES_ERROR_FOREIGN), "UTF-8");
  assert_holds (list_failure (SPAN ("\xFF\xFE\0\0H\0\0\0"), BRRES_ERROR_FOREIGN), "UTF-8");
  assert_holds (list_failure (SPAN ("\xFF\xFEH\0\0\0L\0"), BRRES_ERROR_FOREIGN), "UTF-8");
  assert_holds (list_failure (SPAN ("\xFF\xFEH\0L"), BRRES_ERROR_FOREIGN), "UTF-8");
}

TEST (errors_in_a_list_give_line_numbers) {
  assert_holds (list_failure (SPAN ("A\r\n\r\nHip\r\nB\r\n Hip \r\n"), BRRES_ERROR_NAME),
                "Lines 3 and 5 are both “Hip”");
  assert_holds (list_failure (SPAN ("A\n\\x00"), BRRES_ERROR_NAME), "Line 2: ");
}

TEST (a_group_takes_65535_names_and_no_more) {
  g_autoptr (GString) list = g_string_new (NULL);
  for (guint i = 0; i < BRRES_MAX_ENTRIES; i++)
    g_string_append_printf (list, "n%u\n", i);
  DESK (bytes_of (list->str));
  assert_same_bytes (saved (0), bytes_of (list->str));
  assert_refused ("duplicate n7 more", BRRES_ERROR_LIMIT, "65535");
  g_string_append (list, "more");
  assert_holds (list_failure (brres_span_of (bytes_of (list->str)), BRRES_ERROR_LIMIT),
                "Line 65536");
}

TEST (a_name_is_found_in_a_large_group_even_where_the_tree_hides_it) {
  g_autoptr (GString) list = g_string_new (NULL);
  for (guint i = 1; i <= 1000; i++)
    g_string_append_printf (list, "n%u\n", i);
  g_autoptr (BrresGroup) sound =
      brres_name_list_read ((BrresSpan){ (guint8 *) list->str, list->len }, NULL);
  assert_int_equal (brres_group_find_name (sound, brres_name_intern ("n0", -1)), 0);
  g_autoptr (BrresGroup) broken = brres_group_copy (sound);
  broken->nodes[0].left = 0;
  assert_int_equal (brres_group_find_name (broken, brres_name_intern ("n700", -1)), 700);
  g_autoptr (BrresGroup) renamed = brres_group_edit (sound, BRRES_CHANGE_REBUILD, 0, NULL);
  brres_group_set_name (renamed, 5, brres_name_intern ("other", -1));
  assert_int_equal (brres_group_find_name (renamed, brres_name_intern ("other", -1)), 5);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_name_is_found_in_a_large_group_even_where_the_tree_hides_it),
    CASE (only_what_is_not_printable_is_escaped),
    CASE (any_name_comes_back_from_its_text_and_from_a_list),
    CASE (a_name_has_no_nul_and_a_limited_length),
    CASE (a_list_may_be_saved_in_any_common_way),
    CASE (bytes_after_a_space_are_not_taken_for_part_of_it),
    CASE (a_list_with_a_nul_is_refused_and_not_cut_short),
    CASE (errors_in_a_list_give_line_numbers),
    CASE (a_group_takes_65535_names_and_no_more),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
