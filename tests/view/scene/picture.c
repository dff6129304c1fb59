/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Working in the 3D picture with real mouse and key events. */

#include "format/image/png.h"
#include "support/models/scenes.h"
#include "view/driver/driver.h"
#include "view/scene/page.h"
#include "view/timeline/graph.h"

static BrresPreviewPage *page (void) {
  return BRRES_PREVIEW_PAGE (find_widget (BRRES_TYPE_PREVIEW_PAGE));
}

static const BrresPose *settled_pose (void) {
  return page () && brres_preview_page_get_state (page ()) == BRRES_PREVIEW_SETTLED
             ? brres_preview_page_get_pose (page ())
             : NULL;
}

static BrresCamera camera (void) {
  return brres_model_area_get_camera (brres_preview_page_get_area (page ()));
}

static guint find_bone (const BrresPose *pose, const char *name) {
  guint bone = 0;
  while (strcmp (pose->skeleton->bones[bone].name, name) != 0)
    bone++;
  return bone;
}

static float angle_of (const BrresPose *pose, const char *name) {
  return pose ? pose->skeleton->bones[find_bone (pose, name)].transform.values[BRRES_ROTATION][2]
              : NAN;
}

static BrresVector locate (const char *bone) {
  BrresVector at = { 0 };
  hold ();
  const BrresPose *pose = brres_preview_page_get_pose (page ());
  BrresCamera shown = camera ();
  brres_camera_project (&shown, brres_matrix_get_position (pose->worlds[find_bone (pose, bone)]),
                        &at);
  release ();
  return at;
}

/* The inspector may open meanwhile and narrow the picture, so this goes by its corner. */
static void point_near (BrresVector at, double dx, double dy) {
  int x;
  int y;
  hold ();
  GtkWidget *area = GTK_WIDGET (brres_preview_page_get_area (page ()));
  gtk_widget_translate_coordinates (area, GTK_WIDGET (window), 0, 0, &x, &y);
  double across = (x + at.v[0] + dx) / gtk_widget_get_allocated_width (GTK_WIDGET (window));
  double down = (y + at.v[1] + dy) / gtk_widget_get_allocated_height (GTK_WIDGET (window));
  release ();
  point_at (GTK_WIDGET (window), across, down);
}

static void click_at_bone (const char *bone) {
  point_near (locate (bone), 1, 1);
  xdotool ("click 1");
}

static void start_on (GBytes *file, const char *option) {
  START (put_file ("in.brres", file), "--preview=Lantern", "--frame=12", option);
  AWAIT (settled_pose () && focus_is_in (BRRES_TYPE_MODEL_AREA));
  press ("s 1");
  AWAIT (camera ().is_orthographic);
}

static void start_on_sample (const char *option) {
  start_on (SAMPLE (), option);
}

static gboolean shows_group (BrresGroupKind kind) {
  return brres_view_get_item (view ())->group->kind == kind;
}

static void take_rotate_tool (void) {
  press ("e");
  AWAIT (shows ("Rotate"));
}

/* A quarter turn against the clock along the ring about Z, without letting go. */
static void drag_ring (const char *bone) {
  BrresVector joint = locate (bone);
  point_near (joint, 57, 57);
  xdotool ("mousedown 1");
  point_near (joint, 80, 0);
  point_near (joint, 57, -57);
  AWAIT (shows ("Rotating by 90.0°"));
}

TEST (a_surface_is_picked_its_bone_dragged_and_keyed_and_that_is_undone_and_saved) {
  DESK (SAMPLE ());
  float before = angle_of (pose_of ("Lantern", "Wave", 12), "HandR");
  start_on_sample ("--animation=Wave");
  click_at_bone ("HandR");
  AWAIT (cursor_is ("MittenR") && shows_group (BRRES_GROUP_OBJECTS) && shows ("material Brass"));
  take_rotate_tool ();
  press ("g n");
  click_at_bone ("HandR");
  AWAIT (cursor_is ("HandR") && shows ("A drag keys HandR on frame 12 of Wave"));

  drag_ring ("HandR");
  AWAIT (fabsf (angle_of (settled_pose (), "HandR") - before - 90) < 0.1 && !is_modified ());
  xdotool ("mouseup 1");
  AWAIT (is_modified () && settled_pose () && cursor_is ("HandR") &&
         shows_group (BRRES_GROUP_BONES));
  press ("ctrl+z");
  AWAIT (!is_modified () && angle_of (settled_pose (), "HandR") == before &&
         shows_group (BRRES_GROUP_BONES));
  press ("ctrl+shift+z");
  AWAIT (is_modified ());
  press ("ctrl+s");
  AWAIT (!is_modified ());

  float at_rest = angle_of (pose_of ("Lantern", NULL, 0), "HandR");
  DESK (get_file ("in.brres"));
  assert_sound (0);
  assert_float_equal (angle_of (pose_of ("Lantern", "Wave", 12), "HandR"), before + 90, 0.1);
  assert_true (angle_of (pose_of ("Lantern", NULL, 0), "HandR") == at_rest);
}

TEST (escape_cancels_a_drag_and_keys_pose_the_bone_itself) {
  start_on_sample (NULL);
  take_rotate_tool ();
  press ("g n");
  click_at_bone ("HandL");
  AWAIT (shows ("rest pose of HandL"));
  drag_ring ("HandL");
  press ("Escape");
  xdotool ("mouseup 1");
  AWAIT (shows ("rest pose of HandL") && angle_of (settled_pose (), "HandL") == 0 &&
         !is_modified ());
  press ("c c c bracketright");
  AWAIT (is_modified () && angle_of (settled_pose (), "HandL") == 15);
}

static float timeline_frame (void) {
  GtkWidget *graph = find_widget (BRRES_TYPE_GRAPH);
  return graph ? brres_graph_get_frame (BRRES_GRAPH (graph)) : NAN;
}

static gboolean go_to_track (const char *path) {
  brres_view_go_to (view (), entry_at (brres_view_get_item (view ())->snapshot, path));
  return TRUE;
}

TEST (the_timeline_keeps_to_the_pictures_frame_and_a_click_chooses_a_track) {
  start_on_sample ("--animation=Wave");
  double height = 0;
  AWAIT ((height = camera ().height) > 0 && go_to_track ("AnmChr(NW4R)/Wave/Head"));
  AWAIT (timeline_frame () == 12 && settled_pose () && camera ().height < height);
  take_rotate_tool ();
  press ("period");
  AWAIT (timeline_frame () == 13);
  click_at_bone ("HandR");
  AWAIT (cursor_is ("HandR") && shows_group (BRRES_GROUP_TRACKS) &&
         shows ("A drag keys HandR on frame 13"));
}

TEST (a_surface_leads_to_its_material_and_is_hidden_or_shown_alone_without_an_edit) {
  start_on_sample (NULL);
  double across = locate ("HandR").v[0];
  double width = 0;
  AWAIT ((width = camera ().width) > 0);
  click_at_bone ("HandR");
  AWAIT (cursor_is ("MittenR") && camera ().width < width);
  assert_float_equal (locate ("HandR").v[0], across, 1); /* though the inspector has opened */
  press ("x");
  AWAIT (shows ("1 hidden") && !strstr (drawn_objects (settled_pose ()), "MittenR"));
  press ("shift+x i");
  AWAIT (strcmp (drawn_objects (settled_pose ()), "MittenR") == 0);
  press ("i shift+m");
  AWAIT (cursor_is ("Brass") && shows_group (BRRES_GROUP_MATERIALS));
  click_at_bone ("Spine");
  AWAIT (cursor_is ("Coat") && shows_group (BRRES_GROUP_MATERIALS) && shows ("texture Stripes"));
  press ("shift+t");
  AWAIT (cursor_is ("Stripes") && !is_modified ());
}

TEST (a_click_passes_through_what_is_clear_and_a_second_one_reaches_that) {
  DESK (SAMPLE ());
  edit ("set Materials/Brass alpha-test.compare0=never");
  start_on (saved (0), NULL);
  click_at_bone ("Head");
  AWAIT (cursor_is ("Coat"));
  xdotool ("click 1");
  AWAIT (cursor_is ("Collar"));
  press ("m"); /* in plain grey nothing is clear */
  click_at_bone ("HandR");
  AWAIT (cursor_is ("MittenR"));
  click_at_bone ("Head");
  AWAIT (cursor_is ("Collar"));
}

TEST (a_track_plays_at_once_and_is_flown_through) {
  START (put_file ("track.szs", whole_track ()), "--preview=course");
  AWAIT (shows ("course and 2 other models") && shows ("Own animations") &&
         brres_preview_page_get_scene_pose (page ())->frame > 0 &&
         focus_is_in (BRRES_TYPE_MODEL_AREA));
  BrresCamera first = { 0 };
  press ("space shift+f");
  AWAIT (shows ("Fly with") && (first = camera ()).radius > 0);
  press ("e");
  AWAIT (camera ().distance < first.distance && !shows ("Click a joint"));
  press ("Escape shift+h");
  AWAIT (shows ("14 objects hidden"));
  press ("shift+x o");
  AWAIT (!shows ("Fly with") && shows ("course · 14 objects"));
}

TEST (an_animation_is_found_by_typing) {
  start_on_sample (NULL);
  press ("a");
  AWAIT (GTK_IS_ENTRY (gtk_window_get_focus (GTK_WINDOW (window))));
  type ("AV");
  press ("Return");
  AWAIT (settled_pose () && settled_pose ()->preview->animation && shows ("Wave") &&
         focus_is_in (BRRES_TYPE_MODEL_AREA));
}

static void paint (const char *path, BrresRgba colour) {
  g_autoptr (BrresImage) image = brres_png_read (brres_span_of (get_file (path)), NULL);
  for (gsize i = 0; i < brres_image_area (image); i++)
    image->pixels[i] = colour;
  put_file (path, keep_bytes (brres_png_write (image)));
}

TEST (a_linked_texture_follows_its_file_and_outlasts_a_broken_one) {
  start_on_sample (NULL);
  click_at_bone ("HandR");
  AWAIT (cursor_is ("MittenR"));
  press ("shift+t");
  AWAIT (shows_group (BRRES_GROUP_FOLDER));
  press ("ctrl+alt+shift+e");
  choose_file ("linked.png");
  AWAIT (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "unlink-textures"));
  GBytes *exported = get_file ("linked.png");
  put_file ("linked.png", cut (exported, 40));
  AWAIT (shows ("was not updated") && !is_modified ());
  put_file ("linked.png", exported);
  paint ("linked.png", (BrresRgba){ 255, 0, 0, 255 });
  AWAIT (is_modified () && shows ("from its linked file"));
  press ("ctrl+s");
  AWAIT (!is_modified ());
  run_brres (0, "extract in.brres Textures/Brass -o saved.png");
  g_autoptr (BrresImage) image = brres_png_read (brres_span_of (get_file ("saved.png")), NULL);
  assert_true (image->pixels[0].r == 255 && image->pixels[0].g == 0);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (a_surface_is_picked_its_bone_dragged_and_keyed_and_that_is_undone_and_saved),
    UI_CASE (escape_cancels_a_drag_and_keys_pose_the_bone_itself),
    UI_CASE (the_timeline_keeps_to_the_pictures_frame_and_a_click_chooses_a_track),
    UI_CASE (a_surface_leads_to_its_material_and_is_hidden_or_shown_alone_without_an_edit),
    UI_CASE (a_click_passes_through_what_is_clear_and_a_second_one_reaches_that),
    UI_CASE (a_track_plays_at_once_and_is_flown_through),
    UI_CASE (an_animation_is_found_by_typing),
    UI_CASE (a_linked_texture_follows_its_file_and_outlasts_a_broken_one),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
