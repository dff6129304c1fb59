/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/games/minimap.h"
#include "support/models/game-files.h"
#include "view/driver/driver.h"
#include "view/state/texture-selection.h"
#include "view/textures/gallery.h"

static const BrresImage *icon (guint32 pose, guint scheme) {
  BrresImage *image = recolour (make_shades (32, 40, pose), scheme);
  memset (image->pixels, 0, 100 * sizeof *image->pixels); /* which gives it an outline */
  return image;
}

/* Icons 1 and 2 share their pixels, 3 is another recolour, and 4 is another picture. */
static void start_on_icons (void) {
  DESK (BRRES (TEXTURES ("A")));
  for (guint i = 1; i <= 4; i++)
    edit (text_of ("add Textures(NW4R) InfStc.00%u --format C8 --from %s", i,
                   put_png ("new.png", icon (i / 4, i))));
  edit ("smash Textures(NW4R)/InfStc.001 InfStc.002");
  START (put_file ("a.brres", saved (0)), "--group", "Textures(NW4R)");
  press ("ctrl+alt+g");
  AWAIT (focus_is_in (BRRES_TYPE_GALLERY));
}

static gboolean selected_is (const char *description) {
  g_autofree char *text = brres_texture_with_palette_describe (brres_view_get_texture (view ()));
  return strstr (text, description) != NULL;
}

TEST (a_new_icon_is_offered_the_run_that_has_its_outline) {
  start_on_icons ();
  press ("Home Right Right Right");
  AWAIT (cursor_is ("InfStc.003"));
  press ("ctrl+alt+c");
  answer ("Every picture stays exactly as it is", "Return");
  answer ("Smash 3 textures", "Return");
  AWAIT (is_modified () && cursor_is ("InfStc.003") &&
         selected_is ("Shares its pixels with 2 other"));
}

TEST (the_loss_of_a_smash_is_shown_first_and_follows_the_number_of_colours) {
  start_on_icons ();
  press ("End ctrl+alt+c");
  answer ("with a PSNR of", "Escape");
  AWAIT (!is_modified ());
  press ("ctrl+alt+c");
  AWAIT (shows ("C8 with"));
  press ("alt+o End");
  answer ("C4 with 16 colours", "alt+s");
  answer ("Stores them as C4", "Return");
  AWAIT (is_modified () && selected_is ("C4 ("));
}

TEST (textures_that_cannot_be_smashed_are_told_why) {
  start_on_icons ();
  press ("Home ctrl+alt+c");
  answer ("Select two or more textures", "Return");
  press ("ctrl+a ctrl+alt+c");
  answer ("cannot share pixels", "Return");
}

static BrresCorners get_corners (void) {
  BrresCorners corners = { 0 };
  brres_minimap_read_corners (
      brres_item_find_minimap (brres_view_get_item (view ())->snapshot->items)->part, &corners);
  return corners;
}

static void ask_for_corners (void) {
  press ("ctrl+shift+p");
  type ("minimap");
  press ("Return");
  AWAIT (shows ("The game shows what is in the frame"));
}

TEST (the_corners_of_a_minimap_are_fitted_or_typed_but_never_the_wrong_way_round) {
  START (put_file ("map_model.brres", COMPLETE (11)), "--group", "Textures(NW4R)");
  ask_for_corners ();
  answer ("Left, X", "Return");
  answer ("Adds the bones", "Return");
  AWAIT (is_modified () && get_corners ().at[BRRES_LEFT_DOWN][0] < -100);
  ask_for_corners ();
  press ("alt+l");
  type ("9000");
  press ("Tab");
  AWAIT (shows ("posLD needs a lower X"));
  press ("alt+r");
  type ("9500");
  press ("Tab");
  answer ("The dashed frame", "alt+s");
  AWAIT (get_corners ().at[BRRES_LEFT_DOWN][0] == 9000 &&
         get_corners ().at[BRRES_RIGHT_UP][0] == 9500);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (a_new_icon_is_offered_the_run_that_has_its_outline),
    UI_CASE (the_loss_of_a_smash_is_shown_first_and_follows_the_number_of_colours),
    UI_CASE (textures_that_cannot_be_smashed_are_told_why),
    UI_CASE (the_corners_of_a_minimap_are_fitted_or_typed_but_never_the_wrong_way_round),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
