/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Drops and reloads that arrive while the user is in the middle of something. */

#include "support/models/images.h"
#include "view/driver/driver.h"
#include "view/inspector/node-fields.h"

enum {
  RELOAD_MS = 900, /* far longer than a reload waits for a file to settle */
};

static guint count_dialogs (void) {
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  guint count = 0;
  for (const GList *link = windows; link; link = link->next)
    count += GTK_IS_DIALOG (link->data) && gtk_widget_get_visible (link->data);
  return count;
}

static guint count_files (void) {
  return brres_view_get_snapshots (view ())->len;
}

static void give_it_time (void) {
  g_usleep (RELOAD_MS * G_TIME_SPAN_MILLISECOND);
}

TEST (an_image_dropped_during_extract_waits_for_the_dialog) {
  put_png ("new.png", noise (16, 16, 1));
  START (put_file ("a.brres", COMPLETE (11)), "--group", "Textures(NW4R)");
  press ("ctrl+alt+g End");
  AWAIT (cursor_is ("Grain"));
  press ("ctrl+e");
  AWAIT (count_dialogs () == 1);
  drop_file ("new.png");
  give_it_time ();
  AWAIT (count_dialogs () == 1 && !is_modified ());
  choose_file ("Grain.tex0");
  answer ("bytes, in place of", "Return");
  AWAIT (is_modified ());
  assert_memory_equal (g_bytes_get_data (get_file ("Grain.tex0"), NULL), "TEX0", 4);
}

/* No part of the program does this, but the dialog is to be safe even so. */
TEST (a_dialog_keeps_its_data_when_the_file_is_replaced_under_it) {
  START (put_file ("a.brres", COMPLETE (11)), "--group", "Textures(NW4R)");
  press ("ctrl+alt+g End");
  AWAIT (cursor_is ("Grain"));
  press ("ctrl+e");
  AWAIT (count_dialogs () == 1);
  hold ();
  brres_workspace_reload (brres_window_get_workspace (window), brres_view_get_document (view ()),
                          brres_document_open ("a.brres", BRRES_OPEN_FORMATS, NULL, NULL));
  release ();
  give_it_time ();
  choose_file ("Grain.tex0");
  AWAIT (g_file_test ("Grain.tex0", G_FILE_TEST_EXISTS));
}

TEST (a_drop_waits_for_a_name_that_is_being_typed) {
  START (put_file ("names.txt", bytes_of ("Hip\n")));
  press ("Insert");
  AWAIT (focus_is_in (BRRES_TYPE_NAME_EDITOR));
  type ("Ne");
  drop_file (put_file ("other.txt", bytes_of ("Arm\n")));
  AWAIT (shows ("other.txt will be opened when"));
  type ("ck\n");
  AWAIT (count_files () == 2 && names_are ("Arm"));
  hold ();
  const BrresSnapshot *first = brres_view_get_snapshots (view ())->pdata[0];
  assert_string_equal (names_of (first->items->group), "Hip Neck");
  release ();
}

TEST (a_reload_waits_for_a_number_that_is_being_typed) {
  START (put_file ("names.txt", bytes_of ("Hip\n")));
  press ("Down F4");
  AWAIT (focus_is_in (BRRES_TYPE_NODE_FIELDS));
  type ("77");
  put_file ("names.txt", bytes_of ("Hip\nNeck\n"));
  give_it_time ();
  AWAIT (names_are ("Hip"));
  press ("Escape");
  AWAIT (names_are ("Hip Neck"));
}

TEST (a_plan_for_a_file_that_has_since_changed_says_that_it_was_not_applied) {
  START (put_file ("a.brres", COMPLETE (11)), "--group", "Textures(NW4R)");
  press ("ctrl+alt+g End");
  AWAIT (cursor_is ("Grain"));
  press ("F2");
  AWAIT (focus_is_in (BRRES_TYPE_NAME_EDITOR));
  type ("Bark\n");
  AWAIT (count_dialogs () == 1 && shows ("Bark"));
  hold ();
  brres_workspace_reload (brres_window_get_workspace (window), brres_view_get_document (view ()),
                          brres_document_open ("a.brres", BRRES_OPEN_FORMATS, NULL, NULL));
  release ();
  answer ("Bark", "Return");
  answer ("The edit was not made", "Return");
  AWAIT (!is_modified ());
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (an_image_dropped_during_extract_waits_for_the_dialog),
    UI_CASE (a_dialog_keeps_its_data_when_the_file_is_replaced_under_it),
    UI_CASE (a_drop_waits_for_a_name_that_is_being_typed),
    UI_CASE (a_reload_waits_for_a_number_that_is_being_typed),
    UI_CASE (a_plan_for_a_file_that_has_since_changed_says_that_it_was_not_applied),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
