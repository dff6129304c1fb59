/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Making animations in the window, and working on keys in the timeline. */

#include "model/edit/animations/key-text.h"
#include "model/edit/animations/tracks.h"
#include "view/driver/driver.h"
#include "view/state/texture-selection.h"
#include "view/timeline/graph-private.h"

/* Whether a channel of the selected track has these keys, as "frame:value". */
static gboolean keys_are (const char *name, const char *expected) {
  BrresTarget track = brres_view_get_target (view ());
  g_auto (BrresTrackDraft) draft = { 0 };
  BrresTrackChannel channel;
  if (!brres_is_track (NULL, track) ||
      !brres_track_draft_read (&draft, brres_view_get_snapshots (view ()), track, NULL) ||
      !brres_type_find_channel (track.item->part->type, name, &channel, NULL))
    return FALSE;
  g_autoptr (GArray) keys = brres_track_list_keys (&draft.track, &channel);
  g_autoptr (GString) text = g_string_new (NULL);
  for (guint i = 0; i < keys->len; i++) {
    g_autofree char *value = brres_key_value_to_text (brres_keys_get (keys, i), channel.kind);
    g_string_append_printf (text, "%s%g:%s", i ? " " : "", brres_keys_get (keys, i)->frame, value);
  }
  return strcmp (text->str, expected) == 0;
}

static void enter_graph (void) {
  press ("Tab");
  AWAIT (focus_is_in (BRRES_TYPE_GRAPH));
}

/* Gives the bone Tag a track in a new animation, and goes to the graph of its translate.z. */
static void start_on_new_track (void) {
  START (put_file ("a.brres", COMPLETE (9)), "--group", "Bones");
  hold ();
  brres_view_go_to (view (), entry_at (brres_view_get_item (view ())->snapshot, "Bones/Tag"));
  release ();
  AWAIT (!find_widget (BRRES_TYPE_GRAPH));
  press ("ctrl+alt+n");
  answer ("Frames", "B o b Return");
  AWAIT (is_modified () && names_are (""));
  press ("Insert");
  AWAIT (focus_is_in (BRRES_TYPE_NAME_EDITOR));
  press ("Return");
  AWAIT (cursor_is ("Tag") && find_widget (BRRES_TYPE_GRAPH));
  press ("ctrl+alt+k");
  AWAIT (focus_is_in (GTK_TYPE_TREE_VIEW));
  press ("End");
  enter_graph ();
}

static void type_value (const char *text) {
  press ("Return");
  AWAIT (focus_is_in (GTK_TYPE_ENTRY));
  type (text);
  press ("Return");
}

TEST (keys_are_set_moved_and_removed_from_the_keyboard) {
  start_on_new_track ();
  press ("Page_Down");
  type_value ("2.5");
  AWAIT (keys_are ("translate.z", "10:2.5"));
  press ("ctrl+alt+k");
  enter_graph ();
  press ("shift+Right");
  AWAIT (keys_are ("translate.z", "11:2.5"));
  press ("End Insert");
  AWAIT (keys_are ("translate.z", "11:2.5 60:2.5"));
  press ("ctrl+Left Delete");
  AWAIT (keys_are ("translate.z", "60:2.5") && names_are ("Tag"));
  press ("ctrl+z");
  AWAIT (keys_are ("translate.z", "11:2.5 60:2.5"));
}

static void point_at_key (float frame, float value) {
  hold ();
  GtkWidget *graph = find_widget (BRRES_TYPE_GRAPH);
  GraphPoint at =
      brres_graph_locate_key (BRRES_GRAPH (graph), &(BrresKey){ frame, .value = value });
  at.x /= gtk_widget_get_allocated_width (graph);
  at.y /= gtk_widget_get_allocated_height (graph);
  release ();
  point_at (graph, at.x, at.y);
}

TEST (a_key_that_is_dragged_sideways_keeps_its_exact_value) {
  start_on_new_track ();
  type_value ("0.123");
  AWAIT (keys_are ("translate.z", "0:0.123"));
  point_at_key (0, 0.123F);
  xdotool ("mousedown 1");
  point_at_key (25, 0.123F);
  xdotool ("mouseup 1");
  AWAIT (keys_are ("translate.z", "25:0.123"));
}

TEST (a_click_in_a_field_selects_its_number) {
  start_on_new_track ();
  type_value ("1");
  AWAIT (keys_are ("translate.z", "0:1"));
  hold ();
  GtkWidget *field = gtk_window_get_focus (GTK_WINDOW (window));
  release ();
  press ("ctrl+alt+k");
  AWAIT (focus_is_in (GTK_TYPE_TREE_VIEW));
  click_on (field, 0.9, 0.5);
  AWAIT (gtk_widget_is_focus (field));
  type ("2\n");
  AWAIT (keys_are ("translate.z", "0:2"));
}

TEST (one_dialog_makes_a_texture_scroll) {
  DESK (COMPLETE (11));
  edit ("remove Slide");
  START (put_file ("a.brres", saved (0)), "--group", "Materials");
  hold ();
  brres_view_go_to (view (), entry_at (brres_view_get_item (view ())->snapshot, "Materials/Bark"));
  release ();
  press ("ctrl+alt+o");
  answer ("new animation", "Return");
  AWAIT (cursor_is ("Bark") && keys_are ("layer0.translate.v", "0:0 120:1"));
}

static void start_at (const char *path) {
  START (put_file ("a.brres", COMPLETE (11)), "--group", "Bones");
  hold ();
  brres_view_go_to (view (), entry_at (brres_view_get_item (view ())->snapshot, path));
  release ();
}

/* Paints the graph at once, as the window may before the edited file has been analysed. */
static void paint_graph (void) {
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 8, 8);
  cairo_t *cr = cairo_create (surface);
  brres_graph_draw (find_widget (BRRES_TYPE_GRAPH), cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static gboolean has_thumbnail (const char *path) {
  BrresGraph *graph = BRRES_GRAPH (find_widget (BRRES_TYPE_GRAPH));
  BrresTarget texture = entry_at (brres_view_get_item (view ())->snapshot, path);
  return brres_thumbnails_get (graph->thumbnails, brres_view_find_texture (view (), texture)) !=
         NULL;
}

TEST (a_key_of_a_texture_gets_its_thumbnail_after_an_edit) {
  start_at ("Cycle/Bark");
  AWAIT (find_widget (BRRES_TYPE_GRAPH));
  hold ();
  g_autoptr (BrresEdit) key =
      brres_edit_new (&brres_key_edit, brres_target_get_ref (brres_view_get_target (view ())),
                      "channel", "layer0.texture", "frame", "0", "value", "Grain", NULL);
  g_autoptr (BrresPlan) plan = brres_plan_new (brres_view_get_snapshots (view ()), NULL);
  assert_true (brres_edit_plan (key, plan, NULL));
  brres_plan_finish (plan);
  assert_true (brres_workspace_apply (brres_view_get_workspace (view ()), plan));
  assert_null (brres_view_get_bindings (view ()));
  paint_graph ();
  release ();
  AWAIT (has_thumbnail ("Textures(NW4R)/Grain"));
}

TEST (the_inspector_leads_to_a_timeline_that_a_search_hides) {
  start_at ("Sway/Stem");
  AWAIT (find_widget (BRRES_TYPE_GRAPH) && !shows ("Show the Keys"));
  press ("ctrl+f");
  type ("zzz");
  AWAIT (!find_widget (BRRES_TYPE_GRAPH) && shows ("Show the Keys"));
  press ("ctrl+alt+k");
  AWAIT (find_widget (BRRES_TYPE_GRAPH) && !shows ("Show the Keys"));
}

static void type_name (const char *name) {
  AWAIT (focus_is_in (BRRES_TYPE_NAME_EDITOR));
  press ("ctrl+a");
  type (name);
  press ("Return");
  AWAIT (cursor_is (name) && !focus_is_in (BRRES_TYPE_NAME_EDITOR));
}

TEST (a_scene_gets_a_light_and_that_gets_user_data) {
  start_at ("Stage/Lights(NW4R)");
  press ("Insert");
  answer ("added to the scene", "alt+l");
  AWAIT (cursor_is ("light0") && shows ("Position"));
  press ("Insert");
  type_name ("Moon");
  hold ();
  g_action_group_activate_action (G_ACTION_GROUP (window), "add-user-data", NULL);
  release ();
  type_name ("Phase");
  press ("Insert");
  type_name ("Size");
  AWAIT (names_are ("Phase Size") && shows ("Value"));
  press ("Delete");
  AWAIT (names_are ("Phase"));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (keys_are_set_moved_and_removed_from_the_keyboard),
    UI_CASE (a_key_that_is_dragged_sideways_keeps_its_exact_value),
    UI_CASE (a_click_in_a_field_selects_its_number),
    UI_CASE (one_dialog_makes_a_texture_scroll),
    UI_CASE (a_key_of_a_texture_gets_its_thumbnail_after_an_edit),
    UI_CASE (the_inspector_leads_to_a_timeline_that_a_search_hides),
    UI_CASE (a_scene_gets_a_light_and_that_gets_user_data),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
