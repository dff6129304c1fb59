/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/animation/animation.h"
#include "format/brres/animation/track.h"
#include "model/games/games.h"
#include "support/models/fighters.h"
#include "support/models/game-files.h"

static void open_motions (const char *const *played) {
  put_fighter (".", "Owl");
  if (played)
    put_file ("FitOwl.pac", ARC (MEMBER (make_moveset (played))));
  DESK_OF ("FitOwlMotionEtc.pac");
}

TEST (an_animation_that_the_moveset_names_is_kept_until_the_user_insists) {
  open_motions (SAMPLE_NAMES ("Run", "Wait"));
  static const char *const scripts[] = { "rename AnmChr/Wait Idle", "remove AnmChr/Wait",
                                         "substitute AnmChr ai oo", "remove AnmChr(NW4R)",
                                         "remove 0" };
  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    assert_refused (scripts[i], BRRES_ERROR_HARMFUL, "“Wait”. The fighter's moveset plays it");
  assert_lacks (edit ("rename Blink Unlisted\nrename Unlisted Wink"), "moveset");
  assert_holds (edit ("rename AnmChr/Wait Idle --force"), "moveset plays it");
}

TEST (without_the_moveset_a_rename_is_only_warned_of) {
  open_motions (NULL);
  assert_holds (edit ("rename AnmChr/Wait Idle"), "moveset may play it");
}

TEST (the_moveset_of_a_real_fighter_protects_just_what_it_names) {
  copy_shared ("mod/fighter/falco/FitFalco.pac", "FitFalco.pac");
  DESK_OF (copy_shared ("mod/fighter/falco/FitFalcoMotionEtc.pac", "FitFalcoMotionEtc.pac"));
  assert_refused ("rename AnmChr/Wait1 x", BRRES_ERROR_HARMFUL, "moveset plays it");
  assert_refused ("remove 1", BRRES_ERROR_HARMFUL, "other names");
  assert_lacks (edit ("rename AnmChr/WpnFoxBlasterBlasterOpen x"), "moveset");
}

TEST (the_game_supplies_textures_only_to_the_fighters_that_lack_them) {
  const BrresScope hat = { .fighter = "fitkirbyroy" };
  const BrresScope other = { .fighter = "fitroy" };
  assert_true (brres_games_supplies_texture (&hat, "spycloak00"));
  assert_true (brres_games_supplies_texture (&other, "metal00"));
  assert_false (brres_games_supplies_texture (&other, "spycloak00"));
  assert_false (brres_games_supplies_texture (&(BrresScope){ 0 }, "metal00"));
}

static const char *add_icon (const char *name, const BrresImage *image) {
  return edit (text_of ("add Textures(NW4R) %s --from %s", name, put_png ("new.png", image)));
}

static const char *format_of (const char *name) {
  return texture_at (reopened (0), text_of ("Textures(NW4R)/%s", name))->encoding.format->name;
}

TEST (a_new_cosmetic_takes_the_format_of_the_nearest_of_its_series) {
  DESK (BRRES (TEXTURES ("InfStc.001", "InfStc.050", "Other.002")));
  edit ("convert InfStc.001 --format C4\nconvert InfStc.050 --format RGB565");
  assert_holds (add_icon ("InfStc.002", gradient (8, 8)), "format of its neighbour “InfStc.001”");
  assert_string_equal (format_of ("InfStc.002"), "C4");
  assert_holds (add_icon ("InfStc.051", gradient (16, 8)), "has another size, 8 × 8");
  assert_string_equal (format_of ("InfStc.051"), "RGB565");
  assert_holds (add_icon ("InfStc.049", noise (8, 8, 1)), "would lose the image's transparency");
  assert_string_equal (format_of ("InfStc.049"), "C8");
  edit ("add Textures(NW4R) InfStc.003 --from new.png --format RGBA8");
  assert_string_equal (format_of ("InfStc.003"), "RGBA8");
}

TEST (a_series_of_an_unknown_game_sets_no_example) {
  GBytes *file = BRRES (.paletted_textures = SAMPLE_NAMES ("Icon.1"));
  DESK (file);
  assert_lacks (add_icon ("Icon.2", gradient (8, 8)), "neighbour");
  assert_string_equal (format_of ("Icon.2"), "CMPR");
  assert_lacks (edit ("rename Textures(NW4R)/Icon.1 x"), "Brawl");
  DESK (ARC (MEMBER (file)));
  assert_holds (add_icon ("Icon.2", gradient (8, 8)), "format of its neighbour");
}

/* Its PAT0 shows icons 0, 1 and 5 on these frames. */
static void open_stock_display (float second_frame, float third_frame) {
  const SampleCurve keys = SAMPLE_CURVE ({ 0, 0 }, { second_frame, 1 }, { third_frame, 2 });
  const char *const *icons = SAMPLE_NAMES ("InfStc.000", "InfStc.001", "InfStc.005");
  const SampleAnimation stock = { 6, SAMPLE_LIST (SampleTrack, { "Face", .value = &keys }),
                                  .names = icons };
  DESK (BRRES (.textures = icons,
               .others = SAMPLE_LIST (SampleFile, { "Stock", SAMPLE_PAT0, .animation = &stock })));
}

static const char *describe_keys (void) {
  const BrresPart *animation = item_at (reopened (0), "Stock")->part;
  g_autoptr (GArray) keys = brres_track_list_patterns ((BrresTrack){ animation, 1 }, 0);
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < keys->len; i++)
    g_string_append_printf (text, "%g:%s ", g_array_index (keys, BrresPatternKey, i).frame,
                            g_array_index (keys, BrresPatternKey, i).names.texture +
                                strlen ("InfStc."));
  g_string_append_printf (text, "of %u", brres_animation_get_info (animation).n_frames);
  return keep_text (g_string_free (text, FALSE));
}

TEST (a_new_cosmetic_gets_a_key_where_frames_are_its_numbers) {
  open_stock_display (1, 5);
  assert_holds (add_icon ("InfStc.002", gradient (8, 8)), "Shows it on frame 2 of");
  add_icon ("InfStc.020", gradient (8, 8));
  assert_string_equal (describe_keys (), "0:000 1:001 2:002 5:005 20:020 of 21");
  assert_sound (0);
  open_stock_display (2, 4);
  add_icon ("InfStc.003", gradient (8, 8));
  assert_string_equal (describe_keys (), "0:000 2:001 4:005 of 6");
}

TEST (a_cosmetic_that_is_fetched_by_name_is_warned_of_and_never_merged) {
  open_stock_display (1, 5);
  edit ("duplicate Textures(NW4R)/InfStc.001 InfStc.009");
  assert_holds (edit ("merge-textures"), "Brawl asks for it by its number");
  assert_lacks (edit ("rename Textures(NW4R)/InfStc.001 x"), "no longer find");
  assert_holds (edit ("rename InfStc.009 y"),
                "Brawl would no longer find the texture “InfStc.009”");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (an_animation_that_the_moveset_names_is_kept_until_the_user_insists),
    CASE (without_the_moveset_a_rename_is_only_warned_of),
    CASE (the_moveset_of_a_real_fighter_protects_just_what_it_names),
    CASE (the_game_supplies_textures_only_to_the_fighters_that_lack_them),
    CASE (a_new_cosmetic_takes_the_format_of_the_nearest_of_its_series),
    CASE (a_series_of_an_unknown_game_sets_no_example),
    CASE (a_new_cosmetic_gets_a_key_where_frames_are_its_numbers),
    CASE (a_cosmetic_that_is_fetched_by_name_is_warned_of_and_never_merged),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
