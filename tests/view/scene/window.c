/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Preview page and its pictures. */

#include "format/image/png.h"
#include "support/models/stage.h"
#include "view/driver/driver.h"
#include "view/scene/page.h"

enum {
  CULLING_AT = 0x18, /* in a material */
};

static const char *viewer;

static BrresImage *picture_of (GBytes *file) {
  Outcome outcome = run_program ((const char *const[]){
      viewer, put_file ("in.brres", file), "--preview=Lantern", "--export=out.png", NULL });
  assert_int_equal (outcome.status, 0);
  return keep (brres_png_read (brres_span_of (get_file ("out.png")), NULL),
               (GDestroyNotify) brres_image_unref);
}

static const BrresPose *shown_pose (void) {
  GtkWidget *page = find_widget (BRRES_TYPE_PREVIEW_PAGE);
  return page ? brres_preview_page_get_pose (BRRES_PREVIEW_PAGE (page)) : NULL;
}

static gboolean has_failures (gboolean expected) {
  return shown_pose () && (shown_pose ()->preview->failures->len > 0) == expected;
}

TEST (breaking_a_textures_id_changes_the_picture_and_repairing_restores_it) {
  const BrresImage *sound = picture_of (SAMPLE ());
  DESK (with_lost_entry (SAMPLE (), "Textures(NW4R)/Fire"));
  assert_false (brres_image_equal (picture_of (saved (0)), sound));
  edit ("repair");
  assert_true (brres_image_equal (picture_of (saved (0)), sound));
}

TEST (a_failure_leads_to_its_trace_and_repair_and_undo_show_at_once) {
  START (put_file ("in.brres", with_lost_entry (SAMPLE (), "Textures(NW4R)/Fire")),
         "--preview=Lantern");
  AWAIT (has_failures (TRUE) && focus_is_in (BRRES_TYPE_MODEL_AREA));
  press ("u Return");
  AWAIT (shown_pose () && find_widget (BRRES_TYPE_CANVAS) && brres_view_get_story (view ()) &&
         brres_view_get_cursor (view ()) > 0);
  AWAIT (shows ("1 error"));
  press ("F8 ctrl+5");
  AWAIT (has_failures (TRUE));
  press ("F9");
  answer ("Rebuild the tree", "Return");
  AWAIT (has_failures (FALSE));
  press ("ctrl+z");
  AWAIT (has_failures (TRUE));
}

TEST (keys_choose_an_animation_and_step_through_it) {
  START (put_file ("in.brres", SAMPLE ()), "--preview=Lantern", "--animation=Idle", "--frame=30");
  AWAIT (shows ("30 / 120") && focus_is_in (BRRES_TYPE_MODEL_AREA));
  press ("period period comma");
  AWAIT (shows ("31 / 120"));
  press ("Page_Down");
  AWAIT (strcmp (brres_subfile_get_name (shown_pose ()->preview->animation->part), "Wave") == 0);
  press ("space");
  AWAIT (brres_transport_get_frame (BRRES_TRANSPORT (find_widget (BRRES_TYPE_TRANSPORT))) > 0);
}

static gboolean start_and_cancel (void) {
  BrresPreviewPage *page = BRRES_PREVIEW_PAGE (find_widget (BRRES_TYPE_PREVIEW_PAGE));
  brres_preview_page_load (page); /* which cannot finish while the viewer is held */
  g_action_group_activate_action (G_ACTION_GROUP (window), "preview-cancel", NULL);
  return brres_preview_page_get_state (page) == BRRES_PREVIEW_CANCELLED;
}

TEST (cancelled_loading_shows_nothing_until_it_is_asked_for_again) {
  START (put_file ("in.brres", SAMPLE ()), "--preview=Lantern");
  AWAIT (shown_pose () && focus_is_in (BRRES_TYPE_MODEL_AREA) && start_and_cancel ());
  AWAIT (!shown_pose () && shows ("Loading was cancelled"));
  press ("l");
  AWAIT (shown_pose () && shows ("14 objects"));
}

static GBytes *culled_from_both_sides (void) {
  GBytes *file = SAMPLE ();
  const BrresItem *materials = item_at (snapshot_of (file), "Lantern/Materials");
  for (guint entry = 1; entry < materials->group->n_nodes; entry++) {
    BrresRecord material = brres_subfile_get_entry (materials->part, materials->group, entry);
    file = patched (file, position_of (file, "MDL0") + material.at + CULLING_AT,
                    BRRES_CULL_FRONT | BRRES_CULL_BACK);
  }
  return file;
}

TEST (a_model_that_would_not_show_is_drawn_without_its_materials) {
  const BrresImage *picture = picture_of (culled_from_both_sides ());
  BrresRgba middle = picture->pixels[picture->height / 2 * picture->width + picture->width / 2];
  assert_true (middle.r == middle.b && middle.r < picture->pixels[0].r);
  START ("in.brres", "--preview=Lantern");
  AWAIT (shows ("cull both sides"));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (breaking_a_textures_id_changes_the_picture_and_repairing_restores_it),
    UI_CASE (a_failure_leads_to_its_trace_and_repair_and_undo_show_at_once),
    UI_CASE (keys_choose_an_animation_and_step_through_it),
    UI_CASE (cancelled_loading_shows_nothing_until_it_is_asked_for_again),
    UI_CASE (a_model_that_would_not_show_is_drawn_without_its_materials),
  };
  viewer = g_getenv ("BRRES_VIEWER");
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
