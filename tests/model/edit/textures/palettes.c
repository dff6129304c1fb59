/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which palette a texture is seen through, and what happens to it when the texture changes. */

#include "run.h"

#define TEXTURE(name) "Textures(NW4R)/" name

static const guint32 warm[] = { 0xFF0000FF, 0xFFFF00FF };
static const guint32 cold[] = { 0x0000FFFF, 0x00FFFFFF };

static guint32 paint_halves (float u, float v G_GNUC_UNUSED) {
  return u > 0.5F;
}

static const SampleTexture halves = { SAMPLE_C8, 8, 8, .paint = paint_halves };
static const SamplePalette warm_palette = { warm, 2 };
static const SamplePalette cold_palette = { cold, 2 };
static const SampleCurve first_key = SAMPLE_CURVE ({ 0, 0 }, { 1, 0 });
static const SampleCurve both_keys = SAMPLE_CURVE ({ 0, 0 }, { 1, 1 });

/* A layer shows Wall through Warm, although a palette has its name. A PAT0 shows Frame through
 * Cold, and Lamp through both LampOn and LampOff. Nothing names tex_bridge. */
static void put_palettes (void) {
  const SampleAnimation play = { 2, SAMPLE_LIST (SampleTrack, { "Paint", .value = &first_key }),
                                 .names = SAMPLE_NAMES ("Frame"),
                                 .palettes = SAMPLE_NAMES ("Cold") };
  const SampleAnimation blink = { 2, SAMPLE_LIST (SampleTrack, { "Paint", .value = &both_keys }),
                                  .names = SAMPLE_NAMES ("Lamp", "Lamp"),
                                  .palettes = SAMPLE_NAMES ("LampOn", "LampOff") };
  const SampleFile files[] = {
    { "Frame", SAMPLE_TEX0, .texture = &halves },
    { "Lamp", SAMPLE_TEX0, .texture = &halves },
    { "Wall", SAMPLE_TEX0, .texture = &halves },
    { "tex_bridge", SAMPLE_TEX0, .texture = &halves },
    { "Cold", SAMPLE_PLT0, .palette = &cold_palette },
    { "LampOff", SAMPLE_PLT0, .palette = &cold_palette },
    { "LampOn", SAMPLE_PLT0, .palette = &warm_palette },
    { "Spare", SAMPLE_PLT0, .palette = &cold_palette },
    { "Wall", SAMPLE_PLT0, .palette = &cold_palette },
    { "Warm", SAMPLE_PLT0, .palette = &warm_palette },
    { "pl_bridge", SAMPLE_PLT0, .palette = &warm_palette },
    { "Blink", SAMPLE_PAT0, .animation = &blink },
    { "Play", SAMPLE_PAT0, .animation = &play },
    { 0 },
  };
  put_file ("f", BRRES (MODELS ({ "Room", SAMPLE_NAMES ("Root"),
                                  SAMPLE_LIST (SampleMaterial,
                                               { "Paint", .layers = { { "Wall", "Warm" } } }) }),
                        .others = files));
}

static guint32 corner_of (const char *png) {
  BrresRgba c = png_at (png)->pixels[0];
  return (guint32) c.r << 24 | c.g << 16 | c.b << 8 | c.a;
}

static void assert_kept (const char *path) {
  assert_same_bytes (extracted (file_at ("g"), path), extracted (file_at ("f"), path));
}

TEST (a_palette_is_found_through_layers_keys_names_and_evident_matches) {
  put_palettes ();
  assert_lacks (brres (0, "extract f --png -o out"), "missing");
  assert_int_equal (corner_of ("out/Wall.png"), warm[0]);
  assert_int_equal (corner_of ("out/Frame.png"), cold[0]);
  assert_int_equal (corner_of ("out/tex_bridge.png"), warm[0]);
}

TEST (real_textures_whose_palettes_have_other_names_come_out_in_colour) {
  put_real_file ("accf_Ftr156.brres");
  assert_lacks (brres (0, "extract f --png -o a"), "missing");
  assert_true (brres_image_get_content (png_at ("a/int_imz_egg_audioM_1_tex.2.png")).has_colour);
  put_real_file ("accf_bgmodel_193.brres");
  assert_lacks (brres (0, "extract f --png -o b"), "missing");
}

TEST (a_replacement_writes_to_the_palette_that_was_found) {
  put_palettes ();
  put_png ("new.png", gradient (4, 4));
  for (const char *const *name = SAMPLE_NAMES ("Wall", "Frame", "tex_bridge"); *name; name++) {
    const char *path = text_of (TEXTURE ("%s"), *name);
    put_file ("g", get_file ("f"));
    brres (0, text_of ("replace g '%s' --from new.png --in-place", path));
    assert_string_equal (names_at (file_at ("g"), "Palettes(NW4R)"),
                         names_at (file_at ("f"), "Palettes(NW4R)"));
    assert_true (picture_at (file_at ("g"), path)->pixels[15].g > 170);
    assert_kept ("Palettes(NW4R)/Wall");
    assert_kept ("3DModels/Room");
  }
}

TEST (the_user_can_choose_another_palette_to_read_and_to_write) {
  put_palettes ();
  brres (0, "extract f tex_bridge --use-palette Spare -o x.png");
  assert_int_equal (corner_of ("x.png"), cold[0]);
  brres (0, "extract f tex_bridge -o warm.png");
  brres (0, "replace f tex_bridge --from warm.png --use-palette Spare -o g");
  brres (0, "extract g tex_bridge --use-palette Spare -o x.png");
  assert_int_equal (corner_of ("x.png"), warm[0]);
  assert_kept ("pl_bridge");
  assert_kept ("tex_bridge");
  assert_holds (brres (2, "extract f tex_bridge --use-palette Nope -o x.png"), "no palette “Nope”");
  put_png ("new.png", gradient (8, 8));
  assert_holds (brres (2, "replace f tex_bridge --from new.png --use-palette Cold -o h"),
                "“Frame” would change too");
}

TEST (a_texture_with_two_palettes_can_be_recoloured_but_is_repainted_only_by_force) {
  put_palettes ();
  brres (0, "extract f Frame -o cold.png");
  brres (0, "replace f Lamp --from cold.png -o g");
  assert_kept ("Lamp");
  assert_kept ("LampOff");
  assert_same_image (picture_at (file_at ("g"), "Lamp"), png_at ("cold.png"));
  put_png ("new.png", gradient (8, 8));
  assert_holds (brres (2, "replace f Lamp --from new.png -o h"), "another palette");
  brres (0, "replace f Lamp --from new.png -o h --force");
}

TEST (a_palette_has_at_most_256_colours) {
  put_file ("f", BRRES (TEXTURES ("a")));
  put_png ("new.png", noise (64, 64, 1));
  brres (0, "replace f a --from new.png --format C14X2 -o g");
  assert_int_equal (brres_texture_count_colours (texture_at (file_at ("g"), TEXTURE ("a"))), 256);
}

TEST (extraction_writes_a_palette_beside_its_texture) {
  put_palettes ();
  brres (0, "extract f Frame -o x.tex0");
  assert_same_bytes (get_file ("x.plt0"), extracted (file_at ("f"), "Cold"));
  GBytes *frame = get_file ("x.tex0");
  assert_holds (brres (2, "extract f tex_bridge -o x.tex0"), "Kept x.plt0");
  assert_same_bytes (get_file ("x.tex0"), frame);
}

TEST (a_tex0_brings_its_palette_along_or_is_refused) {
  put_palettes ();
  brres (0, "extract f Frame -o x.tex0");
  brres (0, "replace f tex_bridge --from x.tex0 -o g");
  brres (0, "add g 'Textures(NW4R)' New --from x.tex0 --in-place");
  assert_holds (brres (0, "add g 'Palettes(NW4R)' New --from x.plt0 --in-place"), "already");
  brres (0, "extract g --png -o out");
  assert_int_equal (corner_of ("out/tex_bridge.png"), cold[0]);
  assert_int_equal (corner_of ("out/New.png"), cold[0]);
  put_file ("other", COMPLETE (11));
  put_file ("lone.tex0", extracted (file_at ("other"), TEXTURE ("Dye1")));
  assert_holds (brres (2, "replace f tex_bridge --from lone.tex0 -o h"), "no lone.plt0 beside it");
  assert_holds (brres (2, "add f 'Textures(NW4R)' New --from lone.tex0 -o h"), "wrong colours");
  brres (0, "replace f tex_bridge --from lone.tex0 -o h --force");
  /* A layer gains a palette too, from a whole BRRES that was extracted. */
  brres (0, "extract other -o all");
  brres (0,
         "replace other 'Textures(NW4R)/Grain' --from 'all/Textures(NW4R)/Dye1.tex0' --in-place");
  assert_string_equal (references_at (file_at ("other"), "Plant", BRRES_ROLE_PALETTE),
                       "Grain Dye0 Dye1");
  assert_same_image (picture_at (file_at ("other"), TEXTURE ("Grain")),
                     picture_at (file_at ("other"), TEXTURE ("Dye1")));
}

TEST (a_real_tex0_keeps_its_colours_in_the_place_of_another) {
  put_real_file ("CI4.brres");
  brres (0, "extract f 'Textures(NW4R)/B_kaigan_haikei' -o x.tex0");
  brres (0, "replace f 'Textures(NW4R)/B_kishi_cap' --from x.tex0 -o g");
  assert_same_image (picture_at (file_at ("g"), TEXTURE ("B_kishi_cap")),
                     picture_at (file_at ("f"), TEXTURE ("B_kaigan_haikei")));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_palette_is_found_through_layers_keys_names_and_evident_matches),
    CASE (real_textures_whose_palettes_have_other_names_come_out_in_colour),
    CASE (a_replacement_writes_to_the_palette_that_was_found),
    CASE (the_user_can_choose_another_palette_to_read_and_to_write),
    CASE (a_texture_with_two_palettes_can_be_recoloured_but_is_repainted_only_by_force),
    CASE (a_palette_has_at_most_256_colours),
    CASE (extraction_writes_a_palette_beside_its_texture),
    CASE (a_tex0_brings_its_palette_along_or_is_refused),
    CASE (a_real_tex0_keeps_its_colours_in_the_place_of_another),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
