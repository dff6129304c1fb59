/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/textures/export.h"
#include "support/models/images.h"

static void export_all (const char *folder) {
  g_auto (BrresExtraction) report = brres_extraction_new ();
  g_autoptr (BrresTextureFinder) finder =
      brres_texture_finder_new_for_files (brres_workspace_get_snapshots (desk), NULL);
  assert_true (
      brres_export_pngs (&report, finder, document_of (0)->snapshot->items, NULL, folder, NULL));
  g_autoptr (GPtrArray) textures = brres_item_get_textures (document_of (0)->snapshot->items);
  g_autoptr (GHashTable) paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < report.written->len; i++)
    g_hash_table_add (paths, g_ascii_strdown (report.written->pdata[i], -1));
  assert_int_equal (g_hash_table_size (paths), textures->len);
}

static void assert_unchanged (const BrresSnapshot *before, const BrresSnapshot *after,
                              const char *path) {
  assert_true (brres_texture_equal (texture_at (before, path), texture_at (after, path)));
}

TEST (a_replaced_texture_keeps_its_format_mipmaps_and_user_data_in_every_version) {
  for (guint set = 8; set <= 11; set++) {
    DESK (COMPLETE (set));
    const BrresSnapshot *before = reopened (0);
    BrresEncoding encoding = texture_at (before, "Textures(NW4R)/Grain")->encoding;
    BrresImage *image = decoded (encoded (gradient (64, 32), encoding), 0);
    edit (text_of ("replace Textures(NW4R)/Grain --from %s", put_png ("new.png", image)));
    const BrresSnapshot *after = reopened (0);
    const BrresTexture *texture = texture_at (after, "Textures(NW4R)/Grain");
    assert_true (texture->encoding.format == encoding.format && texture->encoding.n_levels == 2);
    assert_int_equal (texture->encoding.width, 64);
    assert_int_equal (after->n_items, before->n_items);
    assert_sound (0);
  }
}

TEST (replacing_one_of_the_textures_that_share_pixels_leaves_the_others) {
  for (guint n = 0; n < 4 * 3; n++) {
    DESK (COMPLETE (8 + n / 3));
    const BrresSnapshot *before = reopened (0);
    BrresImage *image = decoded (
        encoded (noise (4, 8, n), (BrresEncoding){ .format = brres_pixel_format (BRRES_RGB5A3) }),
        0);
    edit (text_of ("replace Textures(NW4R)/Dye%u --from %s", n % 3, put_png ("new.png", image)));
    for (guint dye = 0; dye < 3; dye++) {
      const char *path = text_of ("Textures(NW4R)/Dye%u", dye);
      assert_same_image (picture_at (reopened (0), path),
                         dye == n % 3 ? image : picture_at (before, path));
    }
    assert_sound (0);
  }
}

TEST (a_textures_own_image_changes_nothing) {
  DESK (COMPLETE (11));
  export_all ("out");
  assert_holds (edit ("import --from out"), "4 textures show their images already");
  assert_false (brres_document_is_modified (document_of (0)));
}

TEST (a_format_that_would_spoil_the_image_has_to_be_asked_for) {
  DESK (BRRES (TEXTURES ("a")));
  put_png ("new.png", noise (8, 8, 1));
  edit ("convert a --format I8");
  assert_refused ("replace a --from new.png", BRRES_ERROR_REFUSED, "colour and transparency");
  edit ("replace a --from new.png --format rgba8");
  assert_same_image (picture_at (reopened (0), "a"), noise (8, 8, 1));
}

TEST (bad_images_are_refused_with_the_reason) {
  DESK (COMPLETE (11));
  put_file ("cut.png", cut (get_file (put_png ("odd.png", gradient (12, 8))), 60));
  put_png ("wide.png", gradient (1025, 1));
  assert_refused ("replace Textures(NW4R)/Grain --from cut.png", BRRES_ERROR_DAMAGED, "cut short");
  assert_refused ("replace Textures(NW4R)/Grain --from odd.png --size 12x8", BRRES_ERROR_LIMIT,
                  "powers of two");
  assert_refused ("add Textures(NW4R) b --from wide.png", BRRES_ERROR_LIMIT, "1024 pixels");
  edit ("add Textures(NW4R) b --from wide.png --size 1024x1");
}

TEST (a_new_texture_and_its_palette_get_the_version_of_their_neighbours) {
  put_png ("new.png", gradient (8, 8));
  for (guint set = 8; set <= 11; set++) {
    DESK (COMPLETE (set));
    edit ("add Textures(NW4R) A --from new.png --format C8");
    const BrresSnapshot *file = reopened (0);
    assert_int_equal (item_at (file, "Textures(NW4R)/A")->part->version,
                      item_at (file, "Textures(NW4R)/Dye0")->part->version);
    assert_names (0, "Palettes(NW4R)", "A Dye0 Dye1 Dye2");
    assert_sound (0);
  }
}

TEST (going_to_and_from_a_palette_keeps_layers_and_link_lists_right) {
  for (guint set = 8; set <= 11; set++) {
    DESK (COMPLETE (set));
    edit ("convert Textures(NW4R)/Grain --format C8");
    assert_references (0, "Plant", PALETTE, "Grain Dye0 Dye1");
    assert_names (0, "Plant/Palettes", "Dye0 Dye1 Grain");
    assert_sound (0);
    BrresImage *image = picture_at (reopened (0), "Textures(NW4R)/Grain");
    edit ("convert Textures(NW4R)/Grain --format RGBA8");
    assert_same_image (picture_at (reopened (0), "Textures(NW4R)/Grain"), image);
    assert_references (0, "Plant", PALETTE, "Dye0 Dye1");
    assert_names (0, "Palettes(NW4R)", "Dye0 Dye1 Dye2");
    assert_sound (0);
  }
}

TEST (a_texture_that_borrows_a_palette_keeps_its_colours) {
  DESK (COMPLETE (11));
  edit ("rename Palettes(NW4R)/Dye0 Old --alone\nduplicate Textures(NW4R)/Dye2 Lender\nset-layer "
        "Materials/Petal 0 Lender");
  edit ("rename Textures(NW4R)/Lender Borrower\nrename Palettes(NW4R)/Borrower Owner");
  edit ("duplicate Textures(NW4R)/Dye0 Owner");
  BrresImage *image = picture_at (reopened (0), "Textures(NW4R)/Borrower");
  put_png ("new.png", gradient (8, 8));
  assert_holds (edit ("replace Textures(NW4R)/Owner --from new.png"), "get a copy");
  assert_same_image (picture_at (reopened (0), "Textures(NW4R)/Borrower"), image);
  assert_sound (0);
}

TEST (a_layer_takes_another_texture_with_its_palette) {
  DESK (COMPLETE (9));
  edit ("set-layer Materials/Bark 0 Dye2\nset-layer Materials/Petal 0 Grain");
  assert_references (0, "Plant", TEXTURE, "Dye2 Dye0 Grain");
  assert_references (0, "Plant", PALETTE, "Dye2 Dye0");
  assert_sound (0);
  assert_refused ("set-layer Materials/Plain 0 Grain", BRRES_ERROR_REFUSED, "no layer 0");
}

TEST (duplicates_merge_and_unused_textures_go) {
  DESK (COMPLETE (11));
  edit ("duplicate Textures(NW4R)/Grain Same\nduplicate Textures(NW4R)/Grain Unused\nset-layer "
        "Materials/Petal 0 Same");
  assert_holds (edit ("merge-textures"), "“Unused” equals “Grain”, but stays");
  assert_references (0, "Plant", TEXTURE, "Grain Dye0 Grain");
  edit ("prune-textures");
  assert_names (0, "Textures(NW4R)", "Dye0 Dye1 Dye2 Grain");
  assert_sound (0);
}

TEST (awkward_names_make_the_round_trip_as_one_step) {
  const char *const files[] = { "%2E.%2Fup.png", "%63on.png", "Sky.png", "sky~2.png" };
  GBytes *original = BRRES (TEXTURES ("../up", "con", "Sky", "sky"));
  DESK (original);
  export_all ("out");
  assert_string_equal (list_folder ("out"), "%2E.%2Fup.png %63on.png Sky.png sky~2.png");
  for (guint i = 0; i < 4; i++)
    put_png (text_of ("out/%s", files[i]), noise (4, 4, i));
  edit ("import --from out --format RGBA8");
  for (guint i = 0; i < 4; i++)
    assert_same_image (picture_at (reopened (0), text_of ("Textures/@%u", i + 1)), noise (4, 4, i));
  brres_workspace_undo (desk);
  assert_same_bytes (saved (0), original);
}

TEST (the_history_replays_as_a_script) {
  DESK (COMPLETE (11));
  put_png ("new one.png", gradient (16, 16));
  edit ("add Textures(NW4R) A --from 'new one.png' --format C4 --mipmaps 2\nduplicate "
        "Textures(NW4R)/A B");
  edit ("set-layer Materials/Bark 0 B\nmerge-textures\nconvert Textures(NW4R)/A --size 8x8");
  edit ("replace Textures(NW4R)/Dye1 --from 'new one.png'\nprune-textures");
  const char *script = keep_text (brres_workspace_get_script (desk, document_of (0)));
  GBytes *result = saved (0);
  DESK (COMPLETE (11));
  edit (script);
  assert_same_bytes (saved (0), result);
}

TEST (a_texture_in_a_compressed_file_is_replaced_and_nothing_else) {
  DESK (get_file (shared_file ("corpus/RollChar.brres.cmp")));
  const BrresSnapshot *before = reopened (0);
  put_png ("new.png", noise (32, 32, 1));
  edit ("replace Textures(NW4R)/rollchar_game --from new.png --format RGBA8 --mipmaps 0");
  const BrresSnapshot *after = reopened (0);
  assert_int_equal (after->root->packing.codecs[0], BRRES_CODEC_LZ11);
  assert_same_image (picture_at (after, "Textures(NW4R)/rollchar_game"), noise (32, 32, 1));
  for (const BrresItem *item = before->items; item < before->items + before->n_items; item++) {
    const char *path = keep_text (brres_target_get_path ((BrresTarget){ item, 0 }));
    if (!item->is_section && item->part->kind == BRRES_PART_SUBFILE &&
        !g_str_has_suffix (path, "Textures(NW4R)/rollchar_game"))
      assert_same_bytes (extracted (after, path), extracted (before, path));
  }
}

TEST (stock_icons_share_pixels_and_each_has_its_own_palette) {
  const BrresSnapshot *file = snapshot_of (get_file (shared_file ("corpus/STGRESULT.pac")));
  const BrresTexture *first = texture_at (file, "36/Textures/InfStc.0001");
  const BrresTexture *second = texture_at (file, "36/Textures/InfStc.0002");
  assert_ptr_equal (first->pixels.data, second->pixels.data);
  assert_false (brres_image_equal (decoded (first, 0), decoded (second, 0)));
}

TEST (removing_the_last_stock_icon_of_a_run_leaves_the_others) {
  GBytes *original = get_file (shared_file ("corpus/STGRESULT.pac"));
  DESK (original);
  edit ("remove 36/Textures/InfStc.0006");
  const BrresSnapshot *before = snapshot_of (original);
  const BrresSnapshot *after = reopened (0);
  for (guint i = 1; i <= 5; i++)
    assert_unchanged (before, after, text_of ("36/Textures/InfStc.%04u", i));
  brres_workspace_undo (desk);
  assert_same_bytes (saved (0), original);
}

TEST (equal_names_in_a_real_archive_do_not_overwrite_one_another) {
  DESK (get_file (shared_file ("corpus/Common.szs")));
  export_all ("out");
  edit ("import --from out");
  assert_false (brres_document_is_modified (document_of (0)));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_replaced_texture_keeps_its_format_mipmaps_and_user_data_in_every_version),
    CASE (replacing_one_of_the_textures_that_share_pixels_leaves_the_others),
    CASE (a_textures_own_image_changes_nothing),
    CASE (a_format_that_would_spoil_the_image_has_to_be_asked_for),
    CASE (bad_images_are_refused_with_the_reason),
    CASE (a_new_texture_and_its_palette_get_the_version_of_their_neighbours),
    CASE (going_to_and_from_a_palette_keeps_layers_and_link_lists_right),
    CASE (a_texture_that_borrows_a_palette_keeps_its_colours),
    CASE (a_layer_takes_another_texture_with_its_palette),
    CASE (duplicates_merge_and_unused_textures_go),
    CASE (awkward_names_make_the_round_trip_as_one_step),
    CASE (the_history_replays_as_a_script),
    CASE (a_texture_in_a_compressed_file_is_replaced_and_nothing_else),
    CASE (stock_icons_share_pixels_and_each_has_its_own_palette),
    CASE (removing_the_last_stock_icon_of_a_run_leaves_the_others),
    CASE (equal_names_in_a_real_archive_do_not_overwrite_one_another),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
