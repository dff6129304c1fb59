/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opening, tracing, editing and saving in the window. */

#include "view/bytes/bytes-page.h"
#include "view/driver/driver.h"
#include "view/learn/stepper.h"
#include "view/sidebar/sidebar.h"
#include "view/start-page.h"
#include "view/tree/table.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/work-area.h"

static GBytes *walker (void) {
  return BRRES (MODELS (MODEL ("Walker", "TopN", "HipN", "LegN")),
                MOTIONS (MOTION ("Walk", "HipN", "LegN")), TEXTURES ("Coat", "Skin"));
}

static const char *stored_names (const char *file, const char *group) {
  return names_at (snapshot_of (get_file (file)), group);
}

static void go_to (const char *name) {
  press ("ctrl+f");
  AWAIT (focus_is_in (BRRES_TYPE_SIDEBAR));
  type (name);
  AWAIT (shows ("in the open files") && !shows ("0 names in"));
  press ("Return");
  AWAIT (cursor_is (name));
  press ("Escape");
  AWAIT (focus_is_in (BRRES_TYPE_WORK_AREA));
}

static void start_renaming (const char *name) {
  press ("F2");
  AWAIT (focus_is_in (BRRES_TYPE_NAME_EDITOR));
  type (name);
}

TEST (a_file_is_opened_traced_renamed_undone_redone_and_saved) {
  put_file ("walker.brres", walker ());
  START ("--layout=size");
  press ("ctrl+o");
  choose_file ("walker.brres");
  go_to ("HipN");

  press ("ctrl+l");
  type ("LegN");
  AWAIT (shows ("“LegN” is found"));
  press ("Return Down");
  AWAIT (shows ("Step 1 of") && shows ("it tests character 3, bit 6"));
  press ("alt+Left");
  AWAIT (shows ("starts at the root"));

  press ("F6");
  start_renaming ("LegN");
  AWAIT (shows ("is already named “LegN”") && names_are ("TopN HipN LegN"));
  type ("2");
  AWAIT (names_are ("TopN LegN2 LegN") && shows ("Gets ID 37") && !is_modified ());
  press ("Return");
  answer ("Updates the name in 1 bone animation: Walk", "Return");
  AWAIT (is_modified () && !brres_view_shows_draft (view ()) && cursor_is ("LegN2") &&
         brres_view_get_marks (view ())[2] & BRRES_MARK_ID_CHANGED);

  press ("ctrl+z");
  AWAIT (names_are ("TopN HipN LegN") && !is_modified ());
  press ("ctrl+shift+z");
  AWAIT (names_are ("TopN LegN2 LegN"));
  press ("ctrl+s");
  AWAIT (!is_modified ());
  assert_string_equal (stored_names ("walker.brres", "Bones"), "TopN LegN2 LegN");
  assert_string_equal (stored_names ("walker.brres", "AnmChr/Walk"), "LegN2 LegN");
}

TEST (the_mouse_and_the_arrows_select_and_the_table_shares_that) {
  START (put_file ("one.txt", bytes_of ("Only\n")));
  GtkWidget *widget;
  AWAIT ((widget = find_widget (BRRES_TYPE_CANVAS)));
  click_on (widget, 0.5, 0.53); /* a small tree is centred, with the root above it */
  AWAIT (cursor_is ("Only"));
  click_on (widget, 0.05, 0.9);
  AWAIT (cursor_is (""));

  press ("Insert");
  type ("Another\n");
  AWAIT (names_are ("Only Another") && focus_is_in (BRRES_TYPE_CANVAS));
  press ("Down");
  AWAIT (cursor_is ("Only"));
  press ("ctrl+3");
  AWAIT ((widget = find_widget (BRRES_TYPE_TABLE)) && focus_is_in (BRRES_TYPE_TABLE));
  click_on (widget, 0.3, 0.02); /* sorts by name */
  press ("F6 Up");
  AWAIT (cursor_is ("Another"));
}

TEST (saving_while_a_name_is_typed_saves_that_name) {
  START (put_file ("walker.brres", walker ()));
  go_to ("Skin");
  start_renaming ("Fur");
  press ("ctrl+s");
  AWAIT (!brres_view_shows_draft (view ()) && names_are ("Coat Fur") && !is_modified ());
  assert_string_equal (stored_names ("walker.brres", "Textures(NW4R)"), "Coat Fur");
}

TEST (an_unedited_file_is_saved_byte_for_byte) {
  GBytes *original = packed (BRRES_CODEC_YAZ0, U8 ({ "a/walker.brres", walker () }));
  START (put_file ("track.szs", original));
  press ("ctrl+4");
  AWAIT (find_widget (BRRES_TYPE_BYTES_PAGE) && shows ("ID: 65535"));
  press ("ctrl+shift+s");
  choose_file ("copy.szs");
  AWAIT (shows ("copy.szs"));
  assert_same_bytes (get_file ("copy.szs"), original);
}

TEST (closing_with_unsaved_edits_asks_first) {
  START (put_file ("walker.brres", walker ()));
  go_to ("Coat");
  press ("ctrl+d");
  AWAIT (names_are ("Coat Coat_2 Skin"));
  press ("Return");
  AWAIT (is_modified ());
  press ("ctrl+q");
  answer ("Save before closing?", "Escape");
  go_to ("Skin");
  press ("Delete");
  AWAIT (names_are ("Coat Coat_2"));
  press ("ctrl+q");
  answer ("Save before closing?", "alt+s");
  AWAIT (has_quit ());
  assert_string_equal (stored_names ("walker.brres", "Textures(NW4R)"), "Coat Coat_2");
}

TEST (a_group_that_cannot_take_an_edit_offers_a_scratch_copy) {
  START (put_file ("plant.brres", COMPLETE (11)), "--group=Shaders");
  press ("Down Delete");
  answer ("cannot take that edit", "Return");
  AWAIT (shows ("Scratch") && names_are ("Bark Petal Plain") && focus_is_in (BRRES_TYPE_CANVAS));
  press ("Down Delete");
  AWAIT (names_are ("Bark Plain"));
  press ("ctrl+s");
  choose_file ("names.txt");
  AWAIT (!is_modified ());
  assert_same_bytes (get_file ("names.txt"), bytes_of ("Bark\nPlain\n"));
}

TEST (a_pasted_list_becomes_a_scratch_group_whose_names_stay_text) {
  START ("--layout=tree");
  hold ();
  gtk_clipboard_set_text (gtk_clipboard_get (GDK_SELECTION_CLIPBOARD),
                          " <b>&\"%s \r\n\r\n\\xFF\r\n", -1);
  release ();
  press ("ctrl+v");
  AWAIT (names_are ("<b>&\"%s \xFF") || names_are ("<b>&\"%s \\xFF"));
  press ("Down ctrl+t");
  AWAIT (shows ("“<b>&\"%s” is found"));
  press ("Left ctrl+t");
  AWAIT (shows ("“\\xFF” is found"));
}

TEST (a_fighter_brings_its_animations_and_its_pcs) {
  GBytes *costume = ARC (MEMBER (BRRES (MODELS (MODEL ("FitOwl00", "TopN", "HipN")))));
  put_file ("FitOwl00.pcs", packed (BRRES_CODEC_LZ10, costume));
  put_file ("FitOwlMotionEtc.pac", ARC (MEMBER (BRRES (MOTIONS (MOTION ("Fly", "TopN", "HipN"))))));
  START (put_file ("FitOwl00.pac", costume));
  AWAIT (shows ("Open FitOwlMotionEtc.pac") && shows ("FitOwl00.pac + FitOwl00.pcs"));
  press ("alt+Return");
  AWAIT (!shows ("Open FitOwlMotionEtc.pac"));
  go_to ("HipN");
  AWAIT (shows ("Used by 1"));
  start_renaming ("Hips\n");
  answer ("Fly (in FitOwlMotionEtc.pac)", "Return");
  press ("ctrl+s");
  AWAIT (names_are ("TopN Hips") && !is_modified ());
  assert_string_equal (stored_names ("FitOwlMotionEtc.pac", "Fly"), "TopN Hips");
  assert_string_equal (stored_names ("FitOwl00.pcs", "Bones"), "TopN Hips");
  assert_int_equal (read_part (get_file ("FitOwl00.pcs"))->packing.codecs[0], BRRES_CODEC_LZ10);
}

TEST (many_names_are_replaced_at_once_and_the_history_becomes_a_script) {
  START (put_file ("walker.brres", walker ()), "--group=Bones");
  press ("ctrl+a ctrl+h");
  AWAIT (shows ("Changes 0 of the group's 3 names"));
  type ("pN\tpJ");
  answer ("Changes 2 of the group's 3 names", "Return");
  answer ("Rename bone “HipN” to “HipJ”", "Return");
  AWAIT (names_are ("TopJ HipJ LegN") && focus_is_in (BRRES_TYPE_CANVAS));
  press ("F10");
  AWAIT (gtk_grab_get_current ());
  press ("e i");
  choose_file ("edits.txt");
  AWAIT (g_file_test ("edits.txt", G_FILE_TEST_EXISTS));
  assert_same_bytes (get_file ("edits.txt"), bytes_of ("substitute Walker/Bones pN pJ\n"));
  press ("ctrl+z");
  AWAIT (!is_modified ());
}

TEST (a_subfile_is_extracted_and_added_to_a_new_archive) {
  START (put_file ("walker.brres", walker ()));
  go_to ("Skin");
  press ("ctrl+e");
  choose_file ("Hide.tex0");
  AWAIT (g_file_test ("Hide.tex0", G_FILE_TEST_EXISTS));
  press ("ctrl+shift+n");
  AWAIT (shows ("Untitled.brres"));
  press ("Insert");
  choose_file ("Hide.tex0");
  AWAIT (focus_is_in (BRRES_TYPE_NAME_EDITOR));
  press ("Return");
  answer ("Makes the folder “Textures(NW4R)”", "Return");
  AWAIT (cursor_is ("Hide"));
}

static void give_uris (GtkWidget *widget G_GNUC_UNUSED, GdkDragContext *context G_GNUC_UNUSED,
                       GtkSelectionData *data, guint info G_GNUC_UNUSED, guint time G_GNUC_UNUSED,
                       gpointer uris) {
  gtk_selection_data_set_uris (data, uris);
}

static char *uri_of (const char *name) {
  return keep_text (
      g_filename_to_uri (keep_text (g_canonicalize_filename (name, NULL)), NULL, NULL));
}

TEST (dropped_files_open_and_one_that_cannot_is_explained) {
  char *uris[] = { uri_of (put_file ("walker.brres", walker ())),
                   uri_of (put_file ("picture.arc", bytes_of ("RARC and so on"))), NULL };
  START ("--layout=tree");
  hold ();
  GtkWidget *source = gtk_window_new (GTK_WINDOW_POPUP);
  gtk_drag_source_set (source, GDK_BUTTON1_MASK, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_source_add_uri_targets (source);
  g_signal_connect (source, "drag-data-get", G_CALLBACK (give_uris), uris);
  gtk_widget_show (source);
  release ();
  AWAIT (gtk_widget_get_mapped (source));
  point_at (source, 0.2, 0.2);
  xdotool ("mousedown 1 sleep 0.1 mousemove_relative 40 40 sleep 0.3");
  point_at (GTK_WIDGET (window), 0.6, 0.6);
  xdotool ("sleep 0.3 mousemove_relative 5 5 sleep 0.3 mouseup 1");
  answer ("RARC archive", "Return");
  AWAIT (shows ("walker.brres") && !find_widget (BRRES_TYPE_START_PAGE));
  hold ();
  gtk_widget_destroy (source);
  release ();
}

TEST (the_start_page_offers_the_sample_and_recent_files) {
  START (put_file ("lately.brres", walker ()));
  press ("ctrl+w");
  AWAIT (find_widget (BRRES_TYPE_START_PAGE) && shows ("lately.brres"));
  press ("Return");
  AWAIT (shows ("Sample.brres") && brres_view_get_group (view ())->kind == BRRES_GROUP_BONES);
}

TEST (the_file_dialog_takes_extensions_in_any_case) {
  g_autoptr (GtkFileFilter) filter = g_object_ref_sink (brres_file_filter_new ());
  const char *const names[] = { "STGDXCORNERIA.PAC", "WaterSunset.brres.lh", "a.Mdl0",
                                "photo.png" };
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    GtkFileFilterInfo info = { .contains = GTK_FILE_FILTER_DISPLAY_NAME, .display_name = names[i] };
    assert_int_equal (gtk_file_filter_filter (filter, &info), i < 3);
  }
}

/* Shows, draws and traces every group in both layouts. */
static void visit_every_group (const char *file) {
  START (shared_file (text_of ("corpus/%s", file)));
  hold ();
  const BrresSnapshot *snapshot = brres_view_get_item (view ())->snapshot;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 400, 300);
  cairo_t *cr = cairo_create (surface);
  for (guint i = 0; i < 2 * snapshot->n_items; i++) {
    const BrresItem *item = &snapshot->items[i % snapshot->n_items];
    if (i == snapshot->n_items)
      g_action_group_activate_action (G_ACTION_GROUP (window), "page",
                                      g_variant_new_string ("size"));
    if (!item->group)
      continue;
    brres_view_go_to (view (), (BrresTarget){ item, item->group->n_nodes - 1 });
    brres_view_set_story (view (), BRRES_STORY_LOOKUP,
                          item->group->nodes[item->group->n_nodes - 1].name);
    gtk_container_check_resize (GTK_CONTAINER (window)); /* panes have come or gone */
    gtk_widget_draw (find_widget (BRRES_TYPE_CANVAS), cr);
  }
  cairo_status_t status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  guint counts[BRRES_N_PROBLEM_CODES];
  guint n_faults = brres_snapshot_count_faults (snapshot, counts);
  const GPtrArray *problems = brres_snapshot_get_problems (snapshot);
  guint n_errors = 0;
  for (guint i = 0; i < problems->len; i++)
    n_errors += brres_problem_is_error (problems->pdata[i]);
  release ();
  assert_int_equal (status, CAIRO_STATUS_SUCCESS);
  assert_true (n_faults > 0);
  AWAIT (shows (n_errors ? text_of ("%u error", n_errors) : "No errors") && !is_modified ());
}

TEST (every_group_of_a_faulty_real_file_is_drawn_and_traced) {
  visit_every_group (*state);
}

#define REAL_CASE(file)                                                                            \
  {                                                                                                \
    "every_group_is_drawn_and_traced_in " file,                                                    \
        every_group_of_a_faulty_real_file_is_drawn_and_traced, harness_set_up, driver_tear_down,   \
        (void *) (file)                                                                            \
  }

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (a_file_is_opened_traced_renamed_undone_redone_and_saved),
    UI_CASE (the_mouse_and_the_arrows_select_and_the_table_shares_that),
    UI_CASE (saving_while_a_name_is_typed_saves_that_name),
    UI_CASE (an_unedited_file_is_saved_byte_for_byte),
    UI_CASE (closing_with_unsaved_edits_asks_first),
    UI_CASE (a_group_that_cannot_take_an_edit_offers_a_scratch_copy),
    UI_CASE (a_pasted_list_becomes_a_scratch_group_whose_names_stay_text),
    UI_CASE (a_fighter_brings_its_animations_and_its_pcs),
    UI_CASE (many_names_are_replaced_at_once_and_the_history_becomes_a_script),
    UI_CASE (a_subfile_is_extracted_and_added_to_a_new_archive),
    UI_CASE (dropped_files_open_and_one_that_cannot_is_explained),
    UI_CASE (the_start_page_offers_the_sample_and_recent_files),
    UI_CASE (the_file_dialog_takes_extensions_in_any_case),
    REAL_CASE ("FitToonLink.pac"),
    REAL_CASE ("STGDONKEY.pac"),
    REAL_CASE ("obj_coin_hundred.mdl0"),
    REAL_CASE ("kart_killer_s.brres"),
    REAL_CASE ("env_leaf.arc"),
    REAL_CASE ("beginner_course.szs"),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
