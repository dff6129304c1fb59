/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copying objects and editing members in the window, with real key events. */

#include "view/driver/driver.h"
#include "view/properties/panel.h"

static const BrresSnapshot *shown (void) {
  return brres_view_get_document (view ())->snapshot;
}

static gboolean has_entry (const char *path) {
  return brres_path_exists (shown (), path, BRRES_WANT_ENTRY);
}

static gboolean go_to (guint file, const char *path) {
  const BrresSnapshot *snapshot = brres_view_get_snapshots (view ())->pdata[file];
  brres_view_go_to (view (), entry_at (snapshot, path));
  return TRUE;
}

static void put_files (void) {
  put_file ("pot.pac", ARC (MEMBER (BRRES (MODELS (MODEL ("Pot", "Base", "Rim"))))));
  put_file ("plant.brres", COMPLETE (11));
}

TEST (an_object_is_pasted_on_a_bone_of_another_file) {
  put_files ();
  START ("pot.pac", "plant.brres");
  AWAIT (brres_view_get_snapshots (view ())->len == 2 && go_to (1, "Objects/Blade"));
  press ("ctrl+c");
  AWAIT (shows ("Copied “"));
  AWAIT (g_object_get_data (G_OBJECT (window), "clip") && go_to (0, "Bones/Rim"));
  press ("ctrl+v");
  answer ("Copies its arrays", "Return");
  AWAIT (cursor_is ("Blade") && has_entry ("Pot/Materials/Petal") && !has_entry ("Bones/Leaf"));
  press ("ctrl+z");
  AWAIT (!has_entry ("Objects/Blade") && !is_modified ());
}

TEST (add_duplicate_and_remove_work_among_objects) {
  put_files ();
  put_file ("lantern.brres", keep_bytes (fixture_sample ()));
  START ("plant.brres", "--group", "Objects");
  press ("Insert");
  choose_file ("lantern.brres");
  answer ("Attach", "Down Return");
  answer ("Copies its arrays", "Return");
  AWAIT (cursor_is ("ShinL") && has_entry ("Bones/LegL"));
  press ("ctrl+d");
  AWAIT (cursor_is ("ShinL_2"));
  press ("Return");
  AWAIT (has_entry ("Objects/ShinL_2") && focus_is_in (BRRES_TYPE_CANVAS));
  press ("Delete");
  AWAIT (names_are ("Stalk StalkFat Blade BladeFat ShinL"));
}

static gboolean focus_material (void) {
  brres_property_panel_activate (brres_window_get_properties (window), "material");
  return TRUE;
}

TEST (a_material_is_chosen_from_a_list) {
  put_files ();
  START ("plant.brres", "--group", "Objects");
  AWAIT (go_to (0, "Objects/Stalk"));
  AWAIT (shows ("Shown with") && focus_material ());
  press ("Down");
  AWAIT (GTK_IS_MENU (gtk_grab_get_current ()));
  press ("End Return");
  AWAIT (is_modified ());
  hold ();
  g_autofree char *script = brres_workspace_get_script (brres_view_get_workspace (view ()),
                                                        brres_view_get_document (view ()));
  release ();
  assert_holds (script, "material=Plain");
}

TEST (an_object_leads_to_its_material) {
  put_files ();
  START ("plant.brres", "--group", "Objects");
  AWAIT (go_to (0, "Objects/Stalk"));
  AWAIT (shows ("Shown with") && focus_material ());
  press ("ctrl+Return");
  AWAIT (cursor_is ("Bark") && shows ("Transparency") && !is_modified ());
}

static gboolean copy_text (const char *text) {
  gtk_clipboard_set_text (gtk_clipboard_get (GDK_SELECTION_CLIPBOARD), text, -1);
  return TRUE;
}

TEST (text_that_was_copied_later_still_becomes_a_scratch_group) {
  put_files ();
  START ("plant.brres", "--group", "Objects");
  AWAIT (go_to (0, "Objects/Stalk"));
  press ("ctrl+c");
  AWAIT (g_object_get_data (G_OBJECT (window), "clip") && copy_text ("One\nTwo"));
  press ("ctrl+v");
  AWAIT (names_are ("One Two"));
}

static gboolean show_member (void) {
  g_action_group_activate_action (G_ACTION_GROUP (window), "edit-member", NULL);
  return TRUE;
}

TEST (a_member_is_given_another_type) {
  put_files ();
  START ("pot.pac", "--group", "Bones");
  AWAIT (show_member ());
  AWAIT (shows ("Types:") && focus_is_in (GTK_TYPE_ENTRY));
  press ("ctrl+a 2 Return");
  AWAIT (has_entry ("ModelData[0]"));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (an_object_is_pasted_on_a_bone_of_another_file),
    UI_CASE (add_duplicate_and_remove_work_among_objects),
    UI_CASE (a_material_is_chosen_from_a_list),
    UI_CASE (an_object_leads_to_its_material),
    UI_CASE (text_that_was_copied_later_still_becomes_a_scratch_group),
    UI_CASE (a_member_is_given_another_type),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
