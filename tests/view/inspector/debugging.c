/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finding, explaining and repairing broken trees in the window. */

#include "view/bytes/bytes-page.h"
#include "view/bytes/hex-view.h"
#include "view/driver/driver.h"
#include "view/inspector/node-fields.h"
#include "view/panel/problem-list.h"
#include "view/panel/result-list.h"
#include "view/tree/table.h"

static GBytes *sound_file (void) {
  return BRRES (TEXTURES ("Coat", "Skin", "Sky"));
}

/* The same, with 3 as the ID of Sky. */
static GBytes *broken_file (void) {
  GBytes *sound = sound_file ();
  gint64 row = brres_group_row_at (item_at (snapshot_of (sound), "Textures")->group, 3);
  return patched (sound, row, 3 << 16);
}

static gboolean is_lost (guint entry) {
  return (brres_view_get_marks (view ())[entry] & BRRES_MARK_LOST) != 0;
}

TEST (a_problem_is_shown_replayed_and_repaired) {
  START (put_file ("broken.brres", broken_file ()));
  AWAIT (shows ("1 error") && cursor_is ("Sky") && find_widget (BRRES_TYPE_PROBLEM_LIST) &&
         !brres_view_get_story (view ()));
  press ("F8 F7");
  AWAIT (cursor_is ("Sky") && is_lost (3) && shows ("Why 22 and not 3?") &&
         shows ("The ID of “Sky” is 3, so it tests character 0, bit 3."));
  press ("F9");
  answer ("Rebuild the tree", "Return");
  AWAIT (shows ("No errors") && !is_lost (3) && !find_widget (BRRES_TYPE_PROBLEM_LIST));
  press ("ctrl+s");
  AWAIT (!is_modified ());
  assert_same_bytes (get_file ("broken.brres"), sound_file ());
}

TEST (a_tree_broken_by_hand_shows_its_losses_and_saving_it_asks) {
  START (put_file ("file.brres", sound_file ()), "--group=Textures");
  press ("Down Down");
  AWAIT (cursor_is ("Sky"));
  press ("F4");
  AWAIT (focus_is_in (BRRES_TYPE_NODE_FIELDS));
  type ("3\n");
  AWAIT (is_lost (3) && shows ("1 error"));
  press ("ctrl+z");
  AWAIT (!is_lost (3) && !is_modified ());
  press ("ctrl+a");
  type ("3");
  press ("ctrl+s");
  answer ("would no longer find 1 name, “Sky”", "alt+a");
  AWAIT (is_lost (3) && !is_modified ());
  assert_same_bytes (get_file ("file.brres"), broken_file ());
}

TEST (bytes_and_nodes_select_one_another_and_offsets_are_followed) {
  GBytes *file = sound_file ();
  guint row = (guint) brres_group_row_at (item_at (snapshot_of (file), "Textures")->group, 1);
  START (put_file ("file.brres", file), "--group=Textures");
  press ("Down ctrl+4");
  AWAIT (focus_is_in (BRRES_TYPE_HEX_VIEW) && shows (text_of ("0x%X · ID: 30", row)));
  press ("Down");
  AWAIT (cursor_is ("Skin"));
  press ("Right Right Right Right Right Right Right Right Return");
  AWAIT (brres_hex_view_get_cursor (BRRES_HEX_VIEW (find_widget (BRRES_TYPE_HEX_VIEW))) ==
         (gsize) position_of (file, "Skin"));
  press ("BackSpace");
  AWAIT (shows (text_of ("0x%X · name", row + BRRES_ROW_SIZE + BRRES_ROW_NAME)));
}

TEST (a_file_that_another_program_rewrites_is_reloaded_in_place) {
  START (put_file ("file.brres", sound_file ()), "--group=Textures");
  press ("Down");
  AWAIT (cursor_is ("Coat"));
  put_file ("file.brres", BRRES (TEXTURES ("Coat", "Sea", "Skin", "Sky")));
  AWAIT (names_are ("Coat Sea Skin Sky") && cursor_is ("Coat") && !is_modified () &&
         brres_view_get_marks (view ())[2] & BRRES_MARK_NEW && shows ("Reloaded file.brres"));
  press ("alt+Return");
  answer ("between the two versions of file.brres", "Escape");
}

TEST (edits_are_neither_reloaded_away_nor_saved_over_a_change_unasked) {
  START (put_file ("file.brres", sound_file ()), "--group=Textures");
  press ("Down Delete");
  AWAIT (names_are ("Skin Sky"));
  GBytes *theirs = BRRES (TEXTURES ("Other"));
  put_file ("file.brres", theirs);
  AWAIT (shows ("Another program has changed file.brres") && names_are ("Skin Sky"));
  press ("ctrl+s");
  answer ("Overwrite the other program's changes?", "Return");
  AWAIT (is_modified ());
  assert_same_bytes (get_file ("file.brres"), theirs);
}

TEST (two_files_are_compared_and_a_difference_leads_to_its_node) {
  put_file ("sound.brres", sound_file ());
  START (put_file ("broken.brres", broken_file ()));
  press ("Escape");
  AWAIT (!cursor_is ("Sky"));
  press ("ctrl+shift+d");
  choose_file ("sound.brres");
  AWAIT (shows ("1 difference from sound.brres to broken.brres"));
  press ("Down");
  AWAIT (cursor_is ("Sky"));
}

static gint count_table_rows (void) {
  GtkWidget *table = find_widget (BRRES_TYPE_TABLE);
  GtkTreeModel *model = table ? gtk_tree_view_get_model (GTK_TREE_VIEW (table)) : NULL;
  return model ? gtk_tree_model_iter_n_children (model, NULL) : 0;
}

static gboolean table_cell_is (gint row, const char *title, const char *wanted) {
  GtkTreeView *table = GTK_TREE_VIEW (find_widget (BRRES_TYPE_TABLE));
  GtkTreeViewColumn *column = gtk_tree_view_get_column (table, 0);
  for (gint i = 1; !g_str_equal (gtk_tree_view_column_get_title (column), title); i++)
    column = gtk_tree_view_get_column (table, i);
  GtkTreeIter iter;
  gtk_tree_model_iter_nth_child (gtk_tree_view_get_model (table), &iter, NULL, row);
  gtk_tree_view_column_cell_set_cell_data (column, gtk_tree_view_get_model (table), &iter, FALSE,
                                           FALSE);
  g_autoptr (GList) cells = gtk_cell_layout_get_cells (GTK_CELL_LAYOUT (column));
  g_autofree char *text = NULL;
  g_object_get (cells->data, "text", &text, NULL);
  return g_str_equal (text, wanted);
}

TEST (the_table_and_the_bytes_compare_too) {
  START (put_file ("broken.brres", broken_file ()));
  AWAIT (cursor_is ("Sky"));
  press ("ctrl+3");
  AWAIT (count_table_rows () == 3 && table_cell_is (2, "ID", "3"));
  press ("F7");
  AWAIT (count_table_rows () == 4 && table_cell_is (0, "ID", "65535") &&
         table_cell_is (3, "ID", "3 → 22") && cursor_is ("Sky"));
  press ("ctrl+4");
  AWAIT (shows ("ID: 3, expected 22"));
}

static gboolean chosen_problem_says (const char *words) {
  GtkTreeView *list = (GtkTreeView *) find_widget (BRRES_TYPE_RESULT_LIST);
  GtkTreeModel *model = NULL;
  GtkTreeIter row;
  if (!list || !gtk_tree_selection_get_selected (gtk_tree_view_get_selection (list), &model, &row))
    return FALSE;
  GtkTreeViewColumn *column = gtk_tree_view_get_column (list, 0);
  gtk_tree_view_column_cell_set_cell_data (column, model, &row, FALSE, FALSE);
  g_autoptr (GList) cells = gtk_cell_layout_get_cells (GTK_CELL_LAYOUT (column));
  g_autofree char *text = NULL;
  g_object_get (g_list_last (cells)->data, "text", &text, NULL);
  return text && strstr (text, words);
}

TEST (a_file_that_is_cut_short_opens_on_that_and_not_on_the_names_that_it_lost) {
  GBytes *whole = COMPLETE (11);
  START (put_file ("cut.brres", cut (whole, g_bytes_get_size (whole) / 2)));
  AWAIT (chosen_problem_says ("The file is cut short"));
}

TEST (a_file_that_fails_to_parse_opens_where_reading_stopped) {
  START (put_file ("cut.brres", cut (sound_file (), 40)));
  AWAIT (find_widget (BRRES_TYPE_HEX_VIEW) && shows ("0x18 · ") && shows ("does not fit"));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (a_problem_is_shown_replayed_and_repaired),
    UI_CASE (a_tree_broken_by_hand_shows_its_losses_and_saving_it_asks),
    UI_CASE (bytes_and_nodes_select_one_another_and_offsets_are_followed),
    UI_CASE (a_file_that_another_program_rewrites_is_reloaded_in_place),
    UI_CASE (edits_are_neither_reloaded_away_nor_saved_over_a_change_unasked),
    UI_CASE (two_files_are_compared_and_a_difference_leads_to_its_node),
    UI_CASE (the_table_and_the_bytes_compare_too),
    UI_CASE (a_file_that_is_cut_short_opens_on_that_and_not_on_the_names_that_it_lost),
    UI_CASE (a_file_that_fails_to_parse_opens_where_reading_stopped),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
