/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Colour smash, and what other edits do to textures that share their pixels. */

#include "model/textures/image-file.h"
#include "run.h"
#include "support/models/game-files.h"

enum {
  SIDE = 32,
};

static const char *const names[] = { "a", "b", "c", "d" };

static const BrresImage *icon (guint32 pose, guint scheme) {
  return recolour (make_shades (SIDE, 40, pose), scheme);
}

/* Four recolours, each stored alone, and saved so that they have places in the file. */
static void open_icons (guint version_set) {
  DESK (BRRES (.version_set = version_set, TEXTURES ("z")));
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    edit (text_of ("add Textures(NW4R) %s --format RGB5A3 --from %s", names[i],
                   put_png (text_of ("%s.png", names[i]), icon (1, i))));
  DESK (saved (0));
}

static void open_run (void) {
  open_icons (11);
  edit ("smash a b c d");
  DESK (saved (0));
}

/* The saved textures in the group's order, with + between those that are neighbours in a run. */
static const char *describe_runs (void) {
  const BrresItem *folder = item_at (reopened (0), "Textures(NW4R)");
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < folder->part->children->len; i++) {
    const BrresPart *texture = brres_part_child (folder->part, i);
    gboolean shares = i > 0 && texture->payload &&
                      texture->payload == brres_part_child (folder->part, i - 1)->payload;
    g_string_append_printf (text, "%s%s", shares ? "+" : " ", folder->group->nodes[i + 1].name);
  }
  assert_sound (0);
  return g_strchug (keep_text (g_string_free (text, FALSE)));
}

static void assert_shows (const char *name, const BrresImage *image) {
  assert_same_image (picture_at (reopened (0), text_of ("Textures(NW4R)/%s", name)), image);
}

TEST (recolours_are_smashed_exactly_and_unasked_in_every_version) {
  for (guint set = SAMPLE_OLDEST_SET; set <= SAMPLE_NEWEST_SET; set++) {
    open_icons (set);
    gsize before = g_bytes_get_size (saved (0));
    assert_holds (edit ("smash a b d"), "Every picture stays exactly as it is");
    assert_string_equal (describe_runs (), "a+b+d c z");
    for (guint i = 0; i < G_N_ELEMENTS (names); i++)
      assert_shows (names[i], icon (1, i));
    assert_true (g_bytes_get_size (saved (0)) < before - 3 * SIDE * SIDE);
  }
}

TEST (a_loss_is_told_and_needs_consent) {
  open_icons (11);
  edit (text_of ("replace b --from %s", put_png ("other.png", icon (2, 1))));
  assert_refused ("smash a b", BRRES_ERROR_HARMFUL, "with a PSNR of");
  assert_holds (edit ("smash a b --lossy --colours 32"), "C8 with 32 colours each");
  assert_holds (edit ("smash Textures(NW4R)/a b --lossy --colours 16"), "C4 with 16 colours each");
  assert_holds (edit ("smash Textures(NW4R)/a b --format C8"), "C8 with 16 colours each");
  assert_string_equal (describe_runs (), "a+b c d z");
}

TEST (a_lossy_smash_of_small_icons_takes_few_enough_colours_to_save_room) {
  DESK (BRRES (TEXTURES ("z")));
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    edit (text_of ("add Textures(NW4R) %s --format C4 --from %s", names[i],
                   put_png ("new.png", icon (i, i))));
  assert_holds (edit ("smash Textures(NW4R)/a b c d --lossy"),
                "128 colours each: 2048 bytes, in place of 2176");
}

TEST (textures_that_cannot_share_are_refused_by_name) {
  open_icons (11);
  assert_refused ("smash a z", BRRES_ERROR_REFUSED, "“z”: It is 8 × 8 and “a” is 32 × 32");
  assert_refused ("smash a a", BRRES_ERROR_REFUSED, "two textures or more");
  DESK (ARC (MEMBER (BRRES (TEXTURES ("x"))), MEMBER (BRRES (TEXTURES ("y")))));
  assert_refused ("smash x y", BRRES_ERROR_REFUSED, "not in the same BRRES");
}

TEST (layers_and_keys_go_on_showing_what_they_did) {
  DESK (COMPLETE (11));
  const BrresImage *before = picture_at (reopened (0), "Textures(NW4R)/Dye1");
  edit ("smash Textures(NW4R)/Dye0 Dye1 --format C8");
  assert_string_equal (describe_runs (), "Dye0+Dye1 Dye2 Grain");
  assert_shows ("Dye1", before);
  assert_holds (edit ("smash Textures(NW4R)/Dye0 Dye1"), "share their pixels already");
}

TEST (a_smash_takes_members_out_of_another_run_without_splitting_it) {
  open_run ();
  edit (text_of ("add Textures(NW4R) e --from %s --format C8", put_png ("e.png", icon (1, 9))));
  edit ("smash Textures(NW4R)/b e");
  assert_string_equal (describe_runs (), "a+c+d b+e z");
  assert_shows ("c", icon (1, 2));
  assert_shows ("e", icon (1, 9));
}

TEST (a_bare_name_means_the_texture_only_to_a_verb_for_textures) {
  open_run ();
  assert_holds (edit ("smash a b"), "share their pixels already");
  assert_holds (edit ("convert a --format RGBA8"), "Convert texture “a”");
  assert_refused ("remove b", BRRES_ERROR_PATH, "could be any of these");
}

TEST (a_recolouring_changes_only_its_palette) {
  open_run ();
  GBytes *before = saved (0);
  edit (text_of ("replace Textures(NW4R)/b --from %s", put_png ("new.png", icon (1, 7))));
  assert_shows ("b", icon (1, 7));
  assert_int_equal (g_bytes_get_size (saved (0)), g_bytes_get_size (before));
  assert_same_bytes (extracted (reopened (0), "Textures(NW4R)/b"),
                     extracted (snapshot_of (before), "Textures(NW4R)/b"));
}

TEST (a_touched_up_member_stays_in_its_run_if_that_is_exact_and_else_leaves_it) {
  open_run ();
  BrresImage *touched = recolour (make_shades (SIDE, 40, 1), 1);
  touched->pixels[5] = touched->pixels[70] = (BrresRgba){ 0xFF, 0, 0xFF, 0xFF };
  edit (text_of ("replace Textures(NW4R)/b --from %s", put_png ("new.png", touched)));
  assert_string_equal (describe_runs (), "a+b+c+d z");
  assert_shows ("b", touched);
  assert_holds (
      edit (text_of ("replace Textures(NW4R)/b --from %s", put_png ("new.png", icon (2, 1)))),
      "no longer shares");
  assert_string_equal (describe_runs (), "a+c+d b z");
  assert_shows ("b", icon (2, 1));
  assert_shows ("a", icon (1, 0));
  edit ("convert Textures(NW4R)/c --format RGBA8");
  assert_string_equal (describe_runs (), "a+d c b z");
}

static void import_poses (const guint32 *poses) {
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    put_png (text_of ("%s.png", names[i]), icon (poses[i], i));
  edit ("import --from .");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    assert_shows (names[i], icon (poses[i], i));
}

TEST (an_import_keeps_a_run_shared_as_far_as_the_pictures_allow) {
  open_run ();
  gsize before = g_bytes_get_size (saved (0));
  import_poses ((const guint32[]){ 2, 2, 2, 2 });
  assert_string_equal (describe_runs (), "a+b+c+d z");
  assert_int_equal (g_bytes_get_size (saved (0)), before);
  import_poses ((const guint32[]){ 3, 2, 3, 2 });
  assert_string_equal (describe_runs (), "a+c b+d z");
  import_poses ((const guint32[]){ 4, 2, 5, 2 });
  assert_string_equal (describe_runs (), "a c b+d z");
}

TEST (an_import_takes_tex0_files_with_their_palettes_and_their_sharing) {
  open_run ();
  put_file ("smashed", saved (0));
  brres (0, "extract smashed -o out");
  assert_holds (brres (0, "import smashed --from out --dry-run"), "5 textures show their images");
  open_icons (9);
  assert_holds (edit ("import --from out"), "Replace texture “b” with b.tex0");
  assert_string_equal (describe_runs (), "a+b+c+d z");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    assert_shows (names[i], icon (1, i));
}

TEST (an_import_refuses_a_tex0_that_is_damaged_or_lacks_its_palette) {
  open_run ();
  GBytes *texture = extracted (reopened (0), "Textures(NW4R)/a");
  assert_int_equal (g_mkdir_with_parents ("out", 0700), 0);
  put_file ("out/z.tex0", texture);
  assert_refused ("import --from out", BRRES_ERROR_HARMFUL, "no z.plt0 beside it");
  put_file ("out/z.tex0", bytes_of ("junk"));
  assert_refused ("import --from out", BRRES_ERROR_DAMAGED, "z.tex0");
}

TEST (a_tpl_keeps_its_format_mipmaps_and_blocks_even_if_compressed) {
  const BrresTexture *texture = encoded (
      noise (16, 16, 1), (BrresEncoding){ brres_pixel_format (BRRES_CMPR), NULL, 16, 16, 3 });
  put_file ("sign.tpl.LZ", packed (BRRES_CODEC_LZ10, make_tpl (texture)));
  put_file ("f", BRRES (TEXTURES ("z")));
  brres (0, "add f Textures sign --from sign.tpl.LZ --in-place");
  assert_true (brres_texture_equal (texture_at (file_at ("f"), "sign"), texture));
  put_file ("z.tpl", cut (make_tpl (texture), 100));
  assert_holds (brres (2, "replace f z --from z.tpl --dry-run"),
                "z.tpl: The TPL is damaged at 0x60");
}

TEST (an_embedded_image_is_decoded_unless_it_is_damaged_or_too_large) {
  g_autoptr (BrresImage) image = brres_image_decode (bytes_of ("P3 2 1 255 9 8 7 0 0 0\n"), NULL);
  assert_int_equal (image->width, 2);
  assert_memory_equal (image->pixels, "\x09\x08\x07\xFF", 4);
  static const char *const bad[][2] = { { "P6 9000 9000 255\n...", "9000" },
                                        { "junk", "cannot be read" },
                                        { "", "cannot be read" } };
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++) {
    g_autoptr (GError) error = NULL;
    assert_null (brres_image_decode (bytes_of (bad[i][0]), &error));
    assert_holds (error->message, bad[i][1]);
  }
}

TEST (mirroring_the_icons_of_the_results_screen_does_not_grow_them) {
  put_real_file ("STGRESULT.pac");
  brres (0, "extract f 'MiscData[120]' -o icons");
  brres (0, "extract icons --png -o out");
  g_auto (GStrv) files = g_strsplit (list_folder ("out"), " ", -1);
  for (GStrv file = files; *file; file++) {
    BrresImage *image = png_at (text_of ("out/%s", *file));
    for (gsize i = 0, last = brres_image_area (image) - 1; i < last - i; i++) {
      BrresRgba pixel = image->pixels[i];
      image->pixels[i] = image->pixels[last - i];
      image->pixels[last - i] = pixel;
    }
    put_png (text_of ("out/%s", *file), image);
  }
  brres (0, "import icons --from out -o new");
  assert_in_range (
      100 * g_bytes_get_size (get_file ("new")) / g_bytes_get_size (get_file ("icons")), 50, 105);
  assert_same_image (picture_at (file_at ("new"), "Textures/InfStc.0002"),
                     png_at ("out/InfStc.0002.png"));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (recolours_are_smashed_exactly_and_unasked_in_every_version),
    CASE (a_loss_is_told_and_needs_consent),
    CASE (a_lossy_smash_of_small_icons_takes_few_enough_colours_to_save_room),
    CASE (textures_that_cannot_share_are_refused_by_name),
    CASE (layers_and_keys_go_on_showing_what_they_did),
    CASE (a_smash_takes_members_out_of_another_run_without_splitting_it),
    CASE (a_bare_name_means_the_texture_only_to_a_verb_for_textures),
    CASE (a_recolouring_changes_only_its_palette),
    CASE (a_touched_up_member_stays_in_its_run_if_that_is_exact_and_else_leaves_it),
    CASE (an_import_keeps_a_run_shared_as_far_as_the_pictures_allow),
    CASE (an_import_takes_tex0_files_with_their_palettes_and_their_sharing),
    CASE (an_import_refuses_a_tex0_that_is_damaged_or_lacks_its_palette),
    CASE (a_tpl_keeps_its_format_mipmaps_and_blocks_even_if_compressed),
    CASE (an_embedded_image_is_decoded_unless_it_is_damaged_or_too_large),
    CASE (mirroring_the_icons_of_the_results_screen_does_not_grow_them),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
