/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Images and subfiles on their way out to a folder, and back in. */

#include "run.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

static const char *format_at (const char *file, const char *path) {
  return texture_at (file_at (file), path)->encoding.format->name;
}

static void assert_kept (const char *path) {
  assert_same_bytes (extracted (file_at ("g"), path), extracted (file_at ("f"), path));
}

TEST (an_import_changes_only_edited_images_and_gives_each_its_own_format) {
  put_file ("f", BRRES (TEXTURES ("a", "b", "c")));
  brres (0, "convert f a --format I8 --in-place");
  brres (0, "convert f b --format I4 --in-place");
  brres (0, "extract f --png -o out");
  put_png ("out/a.png", gradient (8, 8));
  put_png ("out/b.png", noise (8, 8, 1));
  assert_holds (brres (0, "import f --from out -o g"), "I8 would lose the image's colour");
  assert_string_equal (format_at ("g", "a"), "CMPR");
  assert_string_equal (format_at ("g", "b"), "RGB5A3");
  assert_kept ("c");
  brres (0, "import f --from out --format RGBA8 --mipmaps 1 --size 4x4 -o g --force");
  assert_string_equal (format_at ("g", "a"), "RGBA8");
  assert_kept ("c");
}

TEST (colouring_one_light_map_of_a_real_file_leaves_the_others) {
  put_real_file ("block_rotate.arc");
  brres (0, "extract f --png -o out");
  const BrresImage *old = png_at ("out/lm_01mo.png");
  put_png ("out/lm_01mo.png", gradient (old->width, old->height));
  assert_holds (brres (0, "import f --from out --format CMPR -o g"), "2 textures show their");
  const BrresGroup *group = item_at (file_at ("f"), "Textures(NW4R)")->group;
  for (guint entry = 1; entry < group->n_nodes; entry++)
    if (strcmp (group->nodes[entry].name, "lm_01mo") != 0)
      assert_kept (text_of ("Textures(NW4R)/@%u", entry));
  assert_string_equal (format_at ("g", "Textures(NW4R)/lm_01mo"), "CMPR");
}

TEST (a_folder_export_keeps_files_that_differ_until_it_is_forced) {
  put_file ("f", BRRES (TEXTURES ("a", "b")));
  for (guint as_png = 0; as_png < 2; as_png++) {
    const char *line = as_png ? "extract f --png -o out" : "extract f Textures -o out";
    const char *path = as_png ? "out" G_DIR_SEPARATOR_S "a.png" : "out" G_DIR_SEPARATOR_S "a.tex0";
    brres (0, line);
    brres (0, line);
    GBytes *exported = get_file (path);
    put_file (path, bytes_of ("my work"));
    assert_holds (brres (2, line), text_of ("Kept %s", path));
    assert_same_bytes (get_file (path), bytes_of ("my work"));
    brres (0, text_of ("%s --force", line));
    assert_same_bytes (get_file (path), exported);
  }
}

TEST (the_extension_decides_what_is_extracted_or_the_command_refuses) {
  put_file ("f", COMPLETE (11));
  brres (0, "extract f 'Textures(NW4R)/Grain' -o x.PNG");
  assert_same_image (png_at ("x.PNG"), picture_at (file_at ("f"), "Textures(NW4R)/Grain"));
  assert_holds (brres (2, "extract f 3DModels/Plant -o x.fbx"), "Plant.mdl0");
  assert_holds (brres (2, "extract f 3DModels/Plant -o x.png"), "Plant.mdl0");
  assert_holds (brres (2, "extract f Sway -o x.mdl0"), "Sway.chr0");
  assert_holds (brres (2, "extract f 'Textures(NW4R)/Grain' -o x.jpg"), ".png or .tex0");
  assert_holds (brres (2, "extract f 'Textures(NW4R)/Grain' --png -o x.tga"), ".png");
  assert_holds (brres (2, "extract f 'Textures(NW4R)' -o x.png"), "folder");
  assert_string_equal (list_folder ("."), "f x.PNG");
  put_file ("u", U8 ({ "a.brres", COMPLETE (11) }, { "note.png", bytes_of ("raw") }));
  brres (0, "extract u note.png -o note.png");
  assert_same_bytes (get_file ("note.png"), bytes_of ("raw"));
  brres (0, "extract u a.brres -o a.szs");
  assert_int_equal (file_at ("a.szs")->root->packing.codecs[0], BRRES_CODEC_YAZ0);
}

static GBytes *save_as (const BrresImage *image, const char *type) {
  g_autoptr (GdkPixbuf) pixbuf =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, (int) image->width, (int) image->height);
  for (gsize i = 0; i < brres_image_area (image); i++)
    memcpy (gdk_pixbuf_get_pixels (pixbuf) + i / image->width * gdk_pixbuf_get_rowstride (pixbuf) +
                i % image->width * 3,
            &image->pixels[i], 3);
  char *bytes = NULL;
  gsize size = 0;
  assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &bytes, &size, type, NULL, NULL));
  return keep_bytes (g_bytes_new_take (bytes, size));
}

static GBytes *save_as_tga (const BrresImage *image) {
  const guint8 header[18] = {
    [2] = 2, [12] = (guint8) image->width, [14] = (guint8) image->height, [16] = 32, [17] = 0x28
  };
  GByteArray *bytes = g_byte_array_append (g_byte_array_new (), header, sizeof header);
  for (const BrresRgba *c = image->pixels; c < image->pixels + brres_image_area (image); c++)
    g_byte_array_append (bytes, (const guint8[]){ c->b, c->g, c->r, c->a }, 4);
  return keep_bytes (g_byte_array_free_to_bytes (bytes));
}

/* Adds EXIF data that says to turn the picture a quarter clockwise. */
static GBytes *turned (GBytes *jpeg) {
  static const char exif[] = "\xFF\xD8\xFF\xE1\0\x22"
                             "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0";
  BrresSpan span = brres_span_of (jpeg);
  GByteArray *bytes =
      g_byte_array_append (g_byte_array_new (), (const guint8 *) exif, sizeof exif - 1);
  brres_append (bytes, (BrresSpan){ span.data + 2, span.size - 2 });
  return keep_bytes (g_byte_array_free_to_bytes (bytes));
}

TEST (jpeg_tga_and_bmp_are_read_and_a_photograph_is_turned_upright) {
  put_file ("f", BRRES (TEXTURES ("a")));
  brres (0, "convert f a --format RGBA8 --in-place");
  put_file ("x.TGA", save_as_tga (noise (16, 8, 1)));
  brres (0, "replace f a --from x.TGA --in-place");
  assert_same_image (picture_at (file_at ("f"), "a"), noise (16, 8, 1));
  put_file ("x.bmp", save_as (gradient (16, 8), "bmp"));
  brres (0, "replace f a --from x.bmp --in-place");
  assert_same_image (picture_at (file_at ("f"), "a"), gradient (16, 8));
  put_file ("x.jpg", turned (save_as (gradient (32, 16), "jpeg")));
  brres (0, "add f Textures b --from x.jpg --in-place");
  const BrresImage *upright = picture_at (file_at ("f"), "b");
  assert_int_equal (upright->width, 16);
  /* The gradient's bottom left corner, which is green, is now at the top left. */
  assert_true (upright->pixels[0].g > 200 && upright->pixels[0].r < 50);
  put_file ("bad.jpg", bytes_of ("no image"));
  assert_holds (brres (2, "replace f a --from bad.jpg --in-place"), "bad.jpg: It is damaged");
}

TEST (an_import_takes_any_image_format_in_any_letter_case) {
  put_file ("f", BRRES (TEXTURES ("a", "b", "Sky", "sky")));
  brres (0, "extract f --png -o out");
  put_png ("out/A.PNG", noise (8, 8, 1));
  put_file ("out/b.Bmp", save_as (gradient (8, 8), "bmp"));
  put_file ("out/sky.bmp", save_as (gradient (8, 8), "bmp"));
  assert_holds (brres (0, "import f --from out --format RGBA8 -o g"),
                "matches no texture: sky.bmp");
  assert_same_image (picture_at (file_at ("g"), "a"), noise (8, 8, 1));
  assert_same_image (picture_at (file_at ("g"), "b"), gradient (8, 8));
  assert_kept ("Sky");
  put_png ("out/b.png", noise (8, 8, 2));
  assert_holds (brres (2, "import f --from out --dry-run"), "move one of them away");
}

TEST (pruning_leaves_a_brres_that_no_model_draws_from_unless_it_is_named) {
  put_file ("m", COMPLETE (11));
  brres (0, "duplicate m 'Textures(NW4R)/Grain' Spare --in-place");
  put_file ("f",
            U8 ({ "icons.brres", BRRES (TEXTURES ("a", "b")) }, { "m.brres", get_file ("m") }));
  assert_holds (brres (0, "prune-textures f -o g"),
                "Leaves textures in icons.brres/Textures(NW4R)");
  assert_string_equal (names_at (file_at ("g"), "icons.brres/Textures"), "a b");
  assert_string_equal (names_at (file_at ("g"), "m.brres/Textures(NW4R)"), "Dye0 Dye1 Dye2 Grain");
  brres (0, "prune-textures f icons.brres -o h");
  assert_string_equal (names_at (file_at ("h"), "icons.brres"), "");
  assert_holds (names_at (file_at ("h"), "m.brres/Textures(NW4R)"), "Spare");
}

TEST (pruning_the_results_screen_keeps_its_icons) {
  put_real_file ("STGRESULT.pac");
  const char *said = brres (0, "prune-textures f --dry-run");
  assert_holds (said, "may fetch by name");
  assert_lacks (said, "Remove texture “InfStc");
  assert_holds (brres (0, "prune-textures f 1/35 --dry-run"), "Remove texture “InfStc.000”");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (an_import_changes_only_edited_images_and_gives_each_its_own_format),
    CASE (colouring_one_light_map_of_a_real_file_leaves_the_others),
    CASE (a_folder_export_keeps_files_that_differ_until_it_is_forced),
    CASE (the_extension_decides_what_is_extracted_or_the_command_refuses),
    CASE (jpeg_tga_and_bmp_are_read_and_a_photograph_is_turned_upright),
    CASE (an_import_takes_any_image_format_in_any_letter_case),
    CASE (pruning_leaves_a_brres_that_no_model_draws_from_unless_it_is_named),
    CASE (pruning_the_results_screen_keeps_its_icons),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
