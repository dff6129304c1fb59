/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the canvas keeps on screen, and what it draws there. */

#include "support/models/damage.h"
#include "view/actions/export-picture.h"
#include "view/driver/driver.h"
#include "view/tree/canvas-private.h"

static BrresCanvas *canvas (void) {
  return brres_window_get_canvas (window);
}

static const BrresLayout *picture (void) {
  return brres_canvas_get_picture (canvas ());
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
  AWAIT (find_widget (BRRES_TYPE_CANVAS) && picture ());
  hold ();
  gtk_widget_grab_focus (GTK_WIDGET (canvas ()));
  release ();
}

static gboolean shows_every_box (void) {
  GtkAllocation size;
  gtk_widget_get_allocation (GTK_WIDGET (canvas ()), &size);
  BrresRect uncovered = { 0, BRRES_LEGEND_HEIGHT, size.width, size.height - BRRES_LEGEND_HEIGHT };
  for (guint box = 0; box < picture ()->n_boxes; box++)
    if (!brres_rect_contains (uncovered, brres_canvas_locate (canvas (), box)))
      return FALSE;
  return TRUE;
}

/* Text is 11 pixels high or more at scale 1, so no box may be smaller than it is laid out. */
static gboolean has_full_size_text (void) {
  return brres_canvas_locate (canvas (), 0).height >= picture ()->boxes[0].rect.height;
}

static guint count_boxes (BrresBoxKind kind) {
  guint count = 0;
  for (guint box = 0; box < picture ()->n_boxes; box++)
    count += picture ()->boxes[box].kind == kind;
  return count;
}

static gboolean has_size (int width, int height) {
  GdkWindow *frame = gtk_widget_get_window (GTK_WIDGET (window));
  GtkAllocation size;
  gtk_widget_get_allocation (GTK_WIDGET (window), &size);
  return gdk_window_get_width (frame) == width && gdk_window_get_height (frame) == height &&
         size.width == width && size.height == height;
}

/* With its title bar and borders. */
static void resize_to_1280_by_720 (void) {
  xdotool ("getactivewindow windowsize 1280 720");
  AWAIT (has_size (1280, 720));
}

/* Clicks the middle of a box, or just left of it, where its knob is. */
static void click_box (guint box, gboolean on_knob) {
  AWAIT (!picture ()->glide_offsets);
  hold ();
  GtkWidget *widget = GTK_WIDGET (canvas ());
  BrresRect rect = brres_canvas_locate (canvas (), box);
  double x =
      (on_knob ? rect.x - 6 : brres_rect_centre (rect).x) / gtk_widget_get_allocated_width (widget);
  double y = brres_rect_centre (rect).y / gtk_widget_get_allocated_height (widget);
  release ();
  click_on (widget, x, y);
}

static guint find_chip (void) {
  guint box = 0;
  while (picture ()->boxes[box].kind != BRRES_BOX_CHIP)
    box++;
  return box;
}

static guint find_folded_entry (void) {
  guint entry = picture ()->folds->n_nodes - 1;
  while (brres_layout_draws (picture (), entry))
    entry--;
  return entry;
}

static gboolean is_spoken (const char *text) {
  return strstr (atk_object_get_name (gtk_widget_get_accessible (GTK_WIDGET (canvas ()))), text) !=
         NULL;
}

static gboolean is_on (const char *action) {
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (window), action);
  return g_variant_get_boolean (state);
}

static gboolean is_fullscreen (void) {
  return (gdk_window_get_state (gtk_widget_get_window (GTK_WIDGET (window))) &
          GDK_WINDOW_STATE_FULLSCREEN) != 0;
}

/* The pixels of the canvas below its legend, once the problems have taken their room and the boxes
 * have come to rest. They last until the test ends. */
static GBytes *photograph (void) {
  AWAIT (brres_view_get_analysis (view ()) && !canvas ()->glide_tick);
  hold ();
  GtkWidget *widget = GTK_WIDGET (canvas ());
  int height = gtk_widget_get_allocated_height (widget) - BRRES_LEGEND_HEIGHT;
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, gtk_widget_get_allocated_width (widget), height);
  cairo_t *cr = cairo_create (image);
  cairo_translate (cr, 0, -BRRES_LEGEND_HEIGHT);
  gtk_widget_draw (widget, cr);
  cairo_destroy (cr);
  release ();
  GBytes *pixels = g_bytes_new (cairo_image_surface_get_data (image),
                                (gsize) cairo_image_surface_get_stride (image) * height);
  cairo_surface_destroy (image);
  return keep_bytes (pixels);
}

TEST (all_65_bones_of_a_fighter_are_on_screen_in_both_layouts) {
  START (shared_file ("corpus/FitCaptain06.pac"), "--group", "FitCaptain00/Bones", "--layout",
         "size");
  resize_to_1280_by_720 ();
  await_canvas ();
  AWAIT (picture ()->style.kind == BRRES_LAYOUT_SIZE && count_boxes (BRRES_BOX_NODE) == 65 &&
         shows_every_entry () && has_full_size_text ());
  press ("ctrl+1");
  AWAIT (picture ()->style.kind == BRRES_LAYOUT_TREE && shows_every_entry () &&
         has_full_size_text ());
}

TEST (all_13_steps_of_a_look_up_among_717_names_are_on_screen) {
  START (shared_file ("corpus/STGRESULT.pac"), "--group", "1/36/Palettes", "--find", "InfStc.0305");
  resize_to_1280_by_720 ();
  await_canvas ();
  AWAIT (picture ()->column && count_boxes (BRRES_BOX_NODE) == 13 &&
         count_boxes (BRRES_BOX_VERDICT) == 1 && shows_every_box () && has_full_size_text ());
  static const guint names_left[] = { 716, 716, 612, 297, 176, 88, 46, 23, 20, 12, 6, 3, 2, 1 };
  AWAIT (memcmp (picture ()->column->names_left, names_left, sizeof names_left) == 0);

  /* The group has a duplicate, which the whole tree opens with. */
  press ("ctrl+l Escape");
  AWAIT (!picture ()->column && shows_every_box () && brres_canvas_shows_entry (canvas (), 148) &&
         brres_canvas_shows_entry (canvas (), 149));
}

TEST (a_large_group_opens_folded_and_a_click_unfolds_and_folds_a_branch) {
  START (put_names (717));
  await_canvas ();
  AWAIT (picture ()->n_folded > 500 && shows_every_box () && is_spoken ("folded away"));
  hold ();
  guint chip = find_chip ();
  guint top = picture ()->boxes[chip].node;
  guint n_folded = picture ()->n_folded;
  release ();
  click_box (chip, FALSE);
  AWAIT (brres_canvas_shows_entry (canvas (), top) && picture ()->n_folded < n_folded &&
         cursor_is (""));
  click_box (chip, TRUE);
  AWAIT (picture ()->n_folded == n_folded);
}

TEST (keys_fold_and_unfold_and_fit_folds_again) {
  START (put_names (330), "--layout=size");
  await_canvas ();
  press ("Down bracketleft");
  AWAIT (picture ()->n_folded == 330 && is_spoken ("In a folded branch of 330 entries"));
  press ("bracketright");
  AWAIT (picture ()->n_folded < 330 &&
         brres_canvas_shows_entry (canvas (), brres_view_get_cursor (view ())));
  press ("asterisk");
  AWAIT (picture ()->n_folded == 0 && !shows_every_box ());
  press ("ctrl+9");
  AWAIT (picture ()->n_folded > 0 && shows_every_box ());
}

TEST (zooming_out_goes_from_cards_to_lines_to_chips) {
  START (put_names (330));
  await_canvas ();
  press ("asterisk ctrl+0");
  AWAIT (picture ()->style.form == BRRES_FORM_CARD && picture ()->n_folded == 0);
  press ("minus");
  AWAIT (picture ()->style.form == BRRES_FORM_LINE && picture ()->n_folded == 0);
  press ("minus minus minus minus minus");
  AWAIT (picture ()->n_folded > 0 && shows_every_box () && has_full_size_text ());
}

TEST (selecting_and_renaming_unfold_what_they_need) {
  START (put_names (717));
  await_canvas ();
  hold ();
  guint entry = find_folded_entry ();
  brres_view_select (view (), entry);
  release ();
  AWAIT (brres_canvas_shows_entry (canvas (), entry));
  press ("F2");
  AWAIT (focus_is_in (BRRES_TYPE_NAME_EDITOR));
  type ("Nam_301\n");
  AWAIT (cursor_is ("Nam_301") && focus_is_in (BRRES_TYPE_CANVAS) &&
         brres_canvas_shows_entry (canvas (), entry) && shows_every_box ());
  press ("ctrl+z");
  AWAIT (!is_modified () && brres_canvas_shows_entry (canvas (), entry));
}

TEST (a_trace_leaves_its_column_for_the_whole_tree_and_comes_back) {
  START (put_names (330), "--find=Name123");
  await_canvas ();
  AWAIT (picture ()->column && !is_on ("whole-tree"));
  hold ();
  guint chip = find_chip ();
  guint top = picture ()->boxes[chip].node;
  release ();
  click_box (chip, FALSE);
  AWAIT (!picture ()->column && is_on ("whole-tree") && brres_canvas_shows_entry (canvas (), top));
  press ("comma");
  AWAIT (picture ()->column && !is_on ("whole-tree"));
  press ("ctrl+shift+w comma");
  AWAIT (!picture ()->column &&
         brres_canvas_shows_entry (canvas (), brres_view_get_moment (view ())->node));
}

TEST (an_insertion_and_the_replay_of_a_large_group_are_columns_too) {
  START (put_names (330));
  await_canvas ();
  press ("ctrl+shift+i");
  type ("Name1x3");
  AWAIT (g_strcmp0 (brres_view_get_key (view ()), "Name1x3") == 0 && picture ()->column &&
         brres_canvas_shows_entry (canvas (), 331));
  press ("ctrl+shift+r alt+End alt+Left");
  AWAIT (brres_view_get_position (view ()) == 330 && picture ()->column &&
         brres_canvas_shows_entry (canvas (), 330));
}

TEST (a_quiz_shows_no_turn_before_it_is_answered) {
  START (put_names (330));
  await_canvas ();
  press ("ctrl+g");
  AWAIT (brres_view_is_posed (view ()) && picture ()->column && picture ()->n_boxes == 2 &&
         picture ()->column->n_counted == 1);
  press ("1");
  AWAIT (picture ()->n_boxes == 4 && picture ()->column->n_counted == 2);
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
    UI_CASE (all_65_bones_of_a_fighter_are_on_screen_in_both_layouts),
    UI_CASE (all_13_steps_of_a_look_up_among_717_names_are_on_screen),
    UI_CASE (a_large_group_opens_folded_and_a_click_unfolds_and_folds_a_branch),
    UI_CASE (keys_fold_and_unfold_and_fit_folds_again),
    UI_CASE (zooming_out_goes_from_cards_to_lines_to_chips),
    UI_CASE (selecting_and_renaming_unfold_what_they_need),
    UI_CASE (a_trace_leaves_its_column_for_the_whole_tree_and_comes_back),
    UI_CASE (an_insertion_and_the_replay_of_a_large_group_are_columns_too),
    UI_CASE (a_quiz_shows_no_turn_before_it_is_answered),
    UI_CASE (a_presentation_shows_the_whole_tree),
    UI_CASE (a_growing_scratch_group_stays_in_view),
    UI_CASE (comparing_calls_no_id_wrong_while_a_name_is_unreadable),
    UI_CASE (a_picture_never_replaces_an_open_file),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
