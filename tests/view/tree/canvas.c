/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the canvas keeps on screen, and what it draws there. */

#include "support/models/damage.h"
#include "view/actions/export-picture.h"
#include "view/driver/driver.h"

static BrresCanvas *canvas (void) {
  return brres_window_get_canvas (window);
}

static gboolean shows_every_entry (void) {
  for (guint entry = 1; entry < brres_view_get_group (view ())->n_nodes; entry++)
    if (!brres_canvas_shows_entry (canvas (), entry))
      return FALSE;
  return TRUE;
}

static const char *put_names (guint count) {
  g_autoptr (GString) names = g_string_new (NULL);
  for (guint i = 0; i < count; i++)
    g_string_append_printf (names, "Name%u\n", i);
  return put_file ("names.txt", bytes_of (text_of ("%s", names->str)));
}

static void await_canvas (void) {
  AWAIT (brres_view_get_group (view ()) && find_widget (BRRES_TYPE_CANVAS));
  hold ();
  gtk_widget_grab_focus (GTK_WIDGET (canvas ()));
  release ();
}

static gboolean is_on (const char *action) {
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (window), action);
  return g_variant_get_boolean (state);
}

static gboolean is_fullscreen (void) {
  return (gdk_window_get_state (gtk_widget_get_window (GTK_WIDGET (window))) &
          GDK_WINDOW_STATE_FULLSCREEN) != 0;
}

/* The pixels of the canvas. They last until the test ends. */
static GBytes *photograph (void) {
  hold ();
  GtkWidget *widget = GTK_WIDGET (canvas ());
  int height = gtk_widget_get_allocated_height (widget);
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, gtk_widget_get_allocated_width (widget), height);
  cairo_t *cr = cairo_create (image);
  gtk_widget_draw (widget, cr);
  cairo_destroy (cr);
  release ();
  GBytes *pixels = g_bytes_new (cairo_image_surface_get_data (image),
                                (gsize) cairo_image_surface_get_stride (image) * height);
  cairo_surface_destroy (image);
  return keep_bytes (pixels);
}

TEST (a_presentation_shows_the_whole_tree) {
  START (put_names (24));
  await_canvas ();
  press ("ctrl+9 F11");
  AWAIT (is_fullscreen () && shows_every_entry ());
  press ("F11");
  AWAIT (!is_fullscreen () && shows_every_entry ());
}

TEST (a_growing_scratch_group_stays_in_view) {
  static const char *const names[] = { "Hip",   "Neck",  "Head", "Arm",    "Leg",     "Spine",
                                       "Thumb", "Chest", "Toe",  "Finger", "Shoulder" };
  START (put_names (1));
  await_canvas ();
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    press ("Insert");
    AWAIT (focus_is_in (BRRES_TYPE_NAME_EDITOR));
    type (text_of ("%s\n", names[i]));
    AWAIT (cursor_is (names[i]) && focus_is_in (BRRES_TYPE_CANVAS));
  }
  AWAIT (shows_every_entry ());
}

TEST (comparing_calls_no_id_wrong_while_a_name_is_unreadable) {
  GBytes *file = BRRES (MODELS (MODEL ("plant", "Root", "Stem", "Leaf", "Bud")));
  START (put_file ("plant.brres", with_name_of (file, "plant/Bones/Stem", NULL)), "--layout=tree",
         "--group=plant/Bones");
  await_canvas ();
  press ("F7");
  AWAIT (is_on ("compare"));
  GBytes *compared = photograph ();
  press ("F7");
  AWAIT (!is_on ("compare"));
  assert_true (g_bytes_equal (compared, photograph ()));
}

TEST (a_picture_never_replaces_an_open_file) {
  GBytes *names = bytes_of ("Hip\nNeck\n");
  START (put_file ("names.svg", names));
  await_canvas ();
  g_autoptr (GError) error = NULL;
  hold ();
  gboolean exported = brres_export_tree (view (), BRRES_LAYOUT_TREE, "./names.svg", NULL, &error);
  release ();
  assert_false (exported);
  assert_error (error, BRRES_ERROR_REFUSED, "is open");
  assert_same_bytes (get_file ("names.svg"), names);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (a_presentation_shows_the_whole_tree),
    UI_CASE (a_growing_scratch_group_stays_in_view),
    UI_CASE (comparing_calls_no_id_wrong_while_a_name_is_unreadable),
    UI_CASE (a_picture_never_replaces_an_open_file),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
