/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window tells the user: notices, sizes, notes, and what it cannot know. */

#include "support/models/damage.h"
#include "view/driver/driver.h"

typedef struct {
  const char *text;
  guint count;
} Tally;

static gboolean tally_row (GtkTreeModel *model, GtkTreePath *path G_GNUC_UNUSED, GtkTreeIter *iter,
                           gpointer data) {
  GtkTreeViewColumn *column = data;
  Tally *tally = g_object_get_data (data, "tally");
  g_autoptr (GList) cells = gtk_cell_layout_get_cells (GTK_CELL_LAYOUT (column));
  gtk_tree_view_column_cell_set_cell_data (column, model, iter, FALSE, FALSE);
  for (const GList *cell = cells; cell; cell = cell->next) {
    g_autofree char *text = NULL;
    g_object_get (cell->data, GTK_IS_CELL_RENDERER_TEXT (cell->data) ? "text" : "icon-name", &text,
                  NULL);
    tally->count += text && strstr (text, tally->text);
  }
  return FALSE;
}

static void tally_widget (GtkWidget *widget, gpointer data) {
  Tally *tally = data;
  if (!gtk_widget_get_mapped (widget))
    return;
  if (GTK_IS_LABEL (widget)) {
    tally->count += strstr (gtk_label_get_text (GTK_LABEL (widget)), tally->text) != NULL;
  } else if (GTK_IS_TREE_VIEW (widget) && gtk_tree_view_get_model (GTK_TREE_VIEW (widget))) {
    GtkTreeViewColumn *column = gtk_tree_view_get_column (GTK_TREE_VIEW (widget), 0);
    g_object_set_data (G_OBJECT (column), "tally", tally);
    gtk_tree_model_foreach (gtk_tree_view_get_model (GTK_TREE_VIEW (widget)), tally_row, column);
  } else if (GTK_IS_CONTAINER (widget)) {
    gtk_container_forall (GTK_CONTAINER (widget), tally_widget, tally);
  }
}

/* How many labels, and texts or icons in the first columns of lists, hold a text. */
static guint count_shown (const char *text) {
  Tally tally = { text, 0 };
  tally_widget (GTK_WIDGET (window), &tally);
  return tally.count;
}

static void activate (const char *action) {
  hold ();
  g_action_group_activate_action (G_ACTION_GROUP (window), action, NULL);
  release ();
}

TEST (three_reloads_leave_one_notice) {
  static const char *const names[] = { "Arm", "Leg", "Neck" };
  START (put_file ("names.txt", bytes_of ("Hip\n")));
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    put_file ("names.txt", bytes_of (names[i]));
    AWAIT (names_are (names[i]));
  }
  AWAIT (count_shown ("Reloaded names.txt") == 1);
  press ("alt+BackSpace");
  AWAIT (count_shown ("Reloaded") == 0);
}

TEST (notices_of_two_files_take_turns_with_the_newer_first) {
  START (put_file ("a.txt", bytes_of ("Hip\n")), put_file ("b.txt", bytes_of ("Hip\n")));
  put_file ("a.txt", bytes_of ("Arm\n"));
  AWAIT (shows ("Reloaded a.txt"));
  put_file ("b.txt", bytes_of ("Leg\n"));
  AWAIT (shows ("Reloaded b.txt") && count_shown ("Reloaded") == 1 && shows ("1 more notice"));
  press ("alt+BackSpace");
  AWAIT (shows ("Reloaded a.txt") && !shows ("more notice"));
}

TEST (an_offer_goes_when_its_file_is_opened_or_closed_in_another_way) {
  put_file ("FitOwlMotionEtc.pac", ARC (MEMBER (BRRES (MOTIONS (MOTION ("Fly", "TopN"))))));
  START (put_file ("FitOwl00.pac", ARC (MEMBER (BRRES (MODELS (MODEL ("FitOwl00", "TopN")))))));
  AWAIT (shows ("Open FitOwlMotionEtc.pac"));
  drop_file ("FitOwlMotionEtc.pac");
  AWAIT (shows ("FitOwlMotionEtc.pac ›") && !shows ("Open FitOwlMotionEtc.pac"));
  put_file ("FitOwlMotionEtc.pac", ARC (MEMBER (BRRES (MOTIONS (MOTION ("Sit", "TopN"))))));
  AWAIT (shows ("Reloaded"));
  press ("ctrl+w");
  AWAIT (!shows ("Reloaded"));
}

TEST (ids_are_not_judged_where_names_cannot_be_read) {
  GBytes *file = BRRES (TEXTURES ("Coat", "Skin", "Sky", "Sea"));
  file = with_name_of (with_name_of (file, "Textures/Skin", NULL), "Textures/Coat", NULL);
  START (put_file ("file.brres", file), "--group=Textures");
  for (guint entry = 1; entry <= 4; entry++) {
    hold ();
    brres_view_select (view (), entry);
    release ();
    AWAIT (shows ("Why") && !shows ("and not") && !shows (", ,") && !shows (": ,"));
    AWAIT (entry > 2 || shows ("Its name cannot be read"));
  }
}

TEST (a_compressed_file_gives_both_its_sizes_with_their_meanings) {
  GBytes *plain = BRRES (TEXTURES ("Coat", "Skin"));
  GBytes *file = packed (BRRES_CODEC_YAZ0, plain);
  START (put_file ("file.szs", file));
  hold ();
  brres_view_go_to (view (), (BrresTarget){ brres_view_get_item (view ())->snapshot->items, 0 });
  release ();
  press ("shift+F3");
  const char *sizes =
      text_of ("%s packed, %s unpacked", keep_text (g_format_size (g_bytes_get_size (file))),
               keep_text (g_format_size (g_bytes_get_size (plain))));
  AWAIT (shows (sizes));
}

TEST (a_note_has_an_icon_and_no_rare_glyph) {
  START (put_file ("file.brres", BRRES (MOTIONS (MOTION ("Walk", "Hip")))));
  AWAIT (shows ("1 note"));
  activate ("show-notes");
  press ("F8");
  AWAIT (count_shown ("dialog-information") == 1 && count_shown ("\u24D8") == 0);
}

TEST (the_status_line_gives_no_answer_away_during_a_quiz) {
  START (put_file ("names.txt", bytes_of ("Hip\nNeck\n")));
  AWAIT (shows ("2 names · the game finds them all"));
  press ("ctrl+g");
  AWAIT (shows ("2 names") && !shows ("the game finds them all"));
}

static gboolean is_presenting (void) {
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (window), "present");
  return g_variant_get_boolean (state);
}

TEST (escape_leaves_a_presentation_as_its_button_says) {
  START (put_file ("names.txt", bytes_of ("Hip\n")));
  press ("Down F11");
  AWAIT (is_presenting () && shows ("Leave the Presentation (Esc)"));
  press ("Escape");
  AWAIT (!is_presenting () && !shows ("Leave the Presentation") && cursor_is ("Hip"));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (three_reloads_leave_one_notice),
    UI_CASE (notices_of_two_files_take_turns_with_the_newer_first),
    UI_CASE (an_offer_goes_when_its_file_is_opened_or_closed_in_another_way),
    UI_CASE (ids_are_not_judged_where_names_cannot_be_read),
    UI_CASE (a_compressed_file_gives_both_its_sizes_with_their_meanings),
    UI_CASE (a_note_has_an_icon_and_no_rare_glyph),
    UI_CASE (the_status_line_gives_no_answer_away_during_a_quiz),
    UI_CASE (escape_leaves_a_presentation_as_its_button_says),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
